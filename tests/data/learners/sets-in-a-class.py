class Puzzle:
    def __init__(self, rows):
        self.cells = [list(row) for row in rows]
        self.used = defaultdict(set)
        for r, c in itertools.product(range(9), repeat=2):
            for unit in self.units(r, c):
                self.used[unit].add(self.cells[r][c])

    @staticmethod
    def units(r, c):
        return [("r", r), ("c", c), (r // 3, c // 3)]

    def solve(self, position=0):
        if position == 81:
            return True
        r, c = divmod(position, 9)
        if self.cells[r][c] != 0:
            return self.solve(position + 1)
        groups = [self.used[unit] for unit in self.units(r, c)]
        for digit in set(range(1, 10)).difference(*groups):
            self.cells[r][c] = digit
            for group in groups:
                group.add(digit)
            if self.solve(position + 1):
                return True
            for group in groups:
                group.remove(digit)
        self.cells[r][c] = 0
        return False
