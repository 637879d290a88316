"""Lists every subset by backtracking: each item is first taken, and then left out."""


def subsets(items):
    found, chosen = [], []

    def explore(i):  #: call
        if i == len(items):
            found.append(chosen[:])  #: keep
            return
        chosen.append(items[i])  # choose  #: place-1
        explore(i + 1)           # explore
        chosen.pop()             # un-choose  #: undo-1
        explore(i + 1)           # leave it  #: branch-0

    explore(0)
    return found


print(subsets($ITEMS))
