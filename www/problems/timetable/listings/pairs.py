def neighbours(at: int) -> list[int]:
    """With only one room, no two exams can share a slot."""
    return [other for other in range(len(CLASHES)) if other != at] if ROOMS == 1 else CLASHES[at]


def clash(one: int, x: int, other: int, y: int) -> bool:
    """Whether two neighbours cannot have these two values."""
    return x == y
