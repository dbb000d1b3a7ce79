"""The three dimensions are drawn apart, since square matrices hide a mixed-up index."""


def _matrices(draw, rows, shared, columns):
    shapes = [(rows, shared), (shared, columns)]
    return [[draw.many(range(-10, 21), width) for _ in range(height)] for height, width in shapes]


def generate_shapes(draw):
    return _matrices(draw, *(draw.length(2, 100) for _ in range(3)))


def generate_wide(draw):
    shared = draw.length(2, 99)
    return _matrices(draw, draw.length(2, 100), shared, draw.length(shared + 1, 100))


def generate_tall(draw):
    columns = draw.length(2, 99)
    return _matrices(draw, draw.length(2, 100), draw.length(columns + 1, 100), columns)
