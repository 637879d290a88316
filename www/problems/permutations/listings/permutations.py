"""Lists every order of some items by backtracking: each unused item has its turn in the next place."""


def permute(items):
    found = []

    def explore(chosen):  #: call
        if len(chosen) == len(items):
            found.append(chosen[:])  #: keep
            return
        for item in items:
            if item not in chosen:  #: check
                chosen.append(item)  # choose  #: place
                explore(chosen)      # explore  #: recurse
                chosen.pop()         # un-choose  #: undo

    explore([])
    return found


print(permute($ITEMS))
