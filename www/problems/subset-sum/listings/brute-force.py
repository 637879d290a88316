"""Lists the subsets that add up to a target, by backtracking, with no pruning."""

NUMBERS, TARGET = $NUMBERS, $TARGET


def explore(index, total, chosen, found):  #: call
    if index == len(NUMBERS):
        if total == TARGET:  #: sum
            found.append(chosen[:])  #: keep
        return
    more = total + NUMBERS[index]
    chosen.append(NUMBERS[index])  # choose  #: place-1
    explore(index + 1, more, chosen, found)  # explore
    chosen.pop()  # un-choose  #: undo-1
    explore(index + 1, total, chosen, found)  # leave it  #: branch-0


def subset_sums():
    found = []
    explore(0, 0, [], found)
    return found


print(subset_sums())
