def solve(text):
    i = text.find(".")
    if i < 0:
        return text
    taken = {text[j] for j in range(81) if i // 9 == j // 9 or i % 9 == j % 9 or (i // 27, i % 9 // 3) == (j // 27, j % 9 // 3)}
    answers = (solve(text[:i] + d + text[i + 1 :]) for d in "123456789" if d not in taken)
    return next(filter(None, answers), None)
