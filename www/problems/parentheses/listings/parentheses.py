"""Lists every balanced string of parentheses by backtracking."""


def generate_parenthesis(pairs):
    found, chosen = [], []

    def explore(opened, closed):  #: call
        if closed == pairs:
            found.append("".join(chosen))  #: keep
            return
        if opened < pairs:  #: check-0
            chosen.append("(")  # choose  #: place-0
            explore(opened + 1, closed)
            chosen.pop()        # un-choose  #: undo-0
        if closed < opened:  #: check-1
            chosen.append(")")  # choose  #: place-1
            explore(opened, closed + 1)
            chosen.pop()        # un-choose  #: undo-1

    explore(0, 0)
    return found


print(generate_parenthesis($PAIRS))
