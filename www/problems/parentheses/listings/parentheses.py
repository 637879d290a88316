"""Lists every balanced string of parentheses by backtracking."""


def explore(pairs, opened, closed, chosen, found):  #: call
    if closed == pairs:
        found.append("".join(chosen))  #: keep
        return
    if opened < pairs:  #: check-0
        chosen.append("(")  # choose  #: place-0
        explore(pairs, opened + 1, closed, chosen, found)
        chosen.pop()  # un-choose  #: undo-0
    if closed < opened:  #: check-1
        chosen.append(")")  # choose  #: place-1
        explore(pairs, opened, closed + 1, chosen, found)
        chosen.pop()  # un-choose  #: undo-1


def generate_parenthesis(pairs):
    found = []
    explore(pairs, 0, 0, [], found)
    return found


print(generate_parenthesis($PAIRS))
