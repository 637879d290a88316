def neighbours(at: int) -> list[int]:
    return [other for other in range(SIZE) if other != at]


def clash(one: int, x: int, other: int, y: int) -> bool:
    """Whether two neighbours cannot have these two values."""
    return abs(x - y) in (0, abs(one - other))
