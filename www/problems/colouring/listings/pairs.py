def neighbours(at: int) -> list[int]:
    return NEIGHBOURS[at]


def clash(one: int, x: int, other: int, y: int) -> bool:
    """Whether two neighbours cannot have these two values."""
    return x == y
