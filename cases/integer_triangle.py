"""A trap for a table of results in which 0 means "not worked out yet"."""


def generate_zeros_below(draw):
    height = draw.length(1, 500)
    return [[draw.many(range(10 if row < 3 else 1), row + 1) for row in range(height)]]
