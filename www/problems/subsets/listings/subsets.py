"""Lists every subset by backtracking: each item is first taken, and then left out."""


def explore(items, index, chosen, found):  #: call
    if index == len(items):
        found.append(chosen[:])  #: keep
        return
    chosen.append(items[index])  # choose  #: place-1
    explore(items, index + 1, chosen, found)  # explore
    chosen.pop()  # un-choose  #: undo-1
    explore(items, index + 1, chosen, found)  # leave it  #: branch-0


def subsets(items):
    found = []
    explore(items, 0, [], found)
    return found


print(subsets($ITEMS))
