class Node:
    """A 1 of the matrix, or the head of a column. It is in a ring across and a ring down."""

    def __init__(self, cell: int = -1, digit: int = EMPTY) -> None:
        self.cell, self.digit, self.length = cell, digit, 0
        self.left = self.right = self.up = self.down = self.head = self


def ring(start: Node, way: str) -> list[Node]:
    """The other nodes of a ring, going one way round."""
    nodes = [getattr(start, way)]
    while nodes[-1] is not start:
        nodes.append(getattr(nodes[-1], way))
    return nodes[:-1]


def link_across(nodes: list[Node]) -> None:
    for left, right in zip(nodes, nodes[1:] + nodes[:1]):
        left.right, right.left = right, left


def cover_column(head: Node) -> None:
    head.left.right, head.right.left = head.right, head.left
    for rival in ring(head, "down"):
        for node in ring(rival, "right"):
            node.up.down, node.down.up = node.down, node.up
            node.head.length -= 1


def uncover_column(head: Node) -> None:
    for rival in ring(head, "up"):
        for node in ring(rival, "left"):
            node.head.length += 1
            node.up.down = node.down.up = node
    head.left.right = head.right.left = head


def cover(board: Board, option: Node) -> None:
    board[option.cell] = option.digit
    for node in [option] + ring(option, "right"):
        cover_column(node.head)


def uncover(board: Board, option: Node) -> None:
    board[option.cell] = EMPTY
    for node in ring(option, "left") + [option]:
        uncover_column(node.head)


def build_matrix() -> Node:
    """A column for each cell and each digit of each unit; a row for each placement."""
    root, heads = Node(), [Node() for _ in range(4 * SIZE * SIZE)]
    link_across([root] + heads)
    board, givens = new_board(), []
    for cell in CELLS:
        for digit in DIGITS:
            columns = [cell] + [(SIZE + unit) * SIZE + digit - 1 for unit in units_of(cell)]
            row = [Node(cell, digit) for _ in columns]
            link_across(row)
            for node, column in zip(row, columns):
                head = heads[column]
                node.head, node.up, node.down = head, head.up, head
                node.up.down = node.down.up = node
                head.length += 1
            if board[cell] == digit:
                givens.append(row[0])
    for option in givens:
        cover(board, option)
    return root


ROOT = build_matrix()


def fewest_options() -> Node | None:
    return min(ring(ROOT, "right"), key=lambda head: head.length, default=None)


def solve(board: Board) -> bool:  #: call
    column = fewest_options()  #: choose
    if column is None: return True  #: full
    for option in ring(column, "down"):  #: loop
        cover(board, option)  #: place
        if solve(board): return True  #: recurse
        uncover(board, option)  #: undo
    return False  #: dead-end
