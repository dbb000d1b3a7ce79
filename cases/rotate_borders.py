"""Rectangles with corners drawn evenly."""


def _query(draw, rows, columns):
    x1, x2 = sorted(draw.sample(range(1, rows + 1), 2))
    y1, y2 = sorted(draw.sample(range(1, columns + 1), 2))
    return [x1, y1, x2, y2]


def _table(draw, longest_side):
    rows, columns = draw.length(2, longest_side), draw.length(2, longest_side)
    return [rows, columns, [_query(draw, rows, columns) for _ in range(draw.length(1, 10_000))]]


def generate_stirred(draw):
    return _table(draw, 5)


def generate_last_corner(draw):
    """A minimum that starts too low shows here."""
    rows, columns = draw.length(2, 100), draw.length(2, 100)
    return [rows, columns, [[rows - 1, columns - 1, rows, columns]]]
