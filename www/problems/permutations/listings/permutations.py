"""Lists every order of some items by backtracking: each unused item has its turn in the next place."""


def explore(items, chosen, found):  #: call
    if len(chosen) == len(items):
        found.append(chosen[:])  #: keep
        return
    for item in items:
        if item not in chosen:  #: check
            chosen.append(item)  # choose  #: place
            explore(items, chosen, found)  # explore  #: recurse
            chosen.pop()  # un-choose  #: undo


def permute(items):
    found = []
    explore(items, [], found)
    return found


print(permute($ITEMS))
