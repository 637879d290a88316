"""Lists the subsets that add up to a target, by backtracking with pruning."""

NUMBERS, TARGET = $NUMBERS, $TARGET


def in_reach(total, index):
    """Whether the numbers from index on might still bring the total to the target."""
    least = total + sum(number for number in NUMBERS[index:] if number < 0)
    most = total + sum(number for number in NUMBERS[index:] if number > 0)
    return least <= TARGET <= most


def explore(index, total, chosen, found):  #: call
    if index == len(NUMBERS):
        found.append(chosen[:])  #: keep
        return
    more = total + NUMBERS[index]
    if in_reach(more, index + 1):  #: check-1
        chosen.append(NUMBERS[index])  # choose  #: place-1
        explore(index + 1, more, chosen, found)  # explore
        chosen.pop()  # un-choose  #: undo-1
    if in_reach(total, index + 1):  #: check-0
        explore(index + 1, total, chosen, found)  # leave it  #: branch-0


def subset_sums():
    found = []
    explore(0, 0, [], found)
    return found


print(subset_sums())
