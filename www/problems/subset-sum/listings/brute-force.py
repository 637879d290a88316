"""Lists the subsets that add up to a target, by backtracking, with no pruning."""

NUMBERS, TARGET = $NUMBERS, $TARGET
found, chosen = [], []


def explore(i, total):  #: call
    if i == len(NUMBERS):
        if total == TARGET:  #: sum
            found.append(chosen[:])  #: keep
        return
    more = total + NUMBERS[i]
    chosen.append(NUMBERS[i])  # choose  #: place-1
    explore(i + 1, more)  # explore
    chosen.pop()  # un-choose  #: undo-1
    explore(i + 1, total)  # leave it  #: branch-0


explore(0, 0)
print(found)
