"""Many targets share a row or a column with the start, and so block a wall."""


def _other(draw, side, taken):
    place = draw.int(1, side - 2)
    return place + (place >= taken)


def generate_table(draw):
    m, n = draw.length(3, 1000), draw.length(3, 1000)
    x, y = draw.int(1, m - 1), draw.int(1, n - 1)
    balls = []
    for _ in range(draw.length(2, 1000)):
        a, b = _other(draw, m, x), _other(draw, n, y)
        balls.append(draw.choice([[a, b], [a, b], [a, y], [x, b]]))
    return [m, n, x, y, balls]


def generate_corners(draw):
    m, n = draw.length(3, 1000), draw.length(3, 1000)
    start, *balls = draw.shuffled([x, y] for x in (1, m - 1) for y in (1, n - 1))
    return [m, n, *start, balls]
