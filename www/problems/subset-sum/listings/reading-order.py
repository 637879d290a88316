"""Lists the subsets that add up to a target, by backtracking with pruning."""

NUMBERS, TARGET = $NUMBERS, $TARGET
found, chosen = [], []


def in_reach(total, i):
    """Whether the numbers from the ith on might still bring the total to the target."""
    least = total + sum(number for number in NUMBERS[i:] if number < 0)
    most = total + sum(number for number in NUMBERS[i:] if number > 0)
    return least <= TARGET <= most


def explore(i, total):  #: call
    if i == len(NUMBERS):
        found.append(chosen[:])  #: keep
        return
    more = total + NUMBERS[i]
    if in_reach(more, i + 1):  #: check-1
        chosen.append(NUMBERS[i])  # choose  #: place-1
        explore(i + 1, more)  # explore
        chosen.pop()  # un-choose  #: undo-1
    if in_reach(total, i + 1):  #: check-0
        explore(i + 1, total)  # leave it  #: branch-0


explore(0, 0)
print(found)
