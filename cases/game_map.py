"""Maps that can be crossed. With walls in half the cells, hardly any large one can."""


def _sides(draw, least=1):
    rows = draw.length(least, 100)
    return rows, draw.length(max(least, 3 - rows), 100)


def _ground(draw, rows, columns, cells):
    maps = [draw.many(cells, columns) for _ in range(rows)]
    maps[0][0] = maps[-1][-1] = 1
    return maps


def generate_scattered(draw):
    return [_ground(draw, *_sides(draw), [1] * draw.int(3, 9) + [0])]


def generate_winding(draw):
    """A corridor that turns every way, with some gaps in its walls for short cuts."""
    rows, columns = _sides(draw)
    maps = _ground(draw, rows, columns, [0] * draw.choice([30, 6, 3]) + [1])
    y, x = (rows - 1) // 2 * 2, (columns - 1) // 2 * 2
    for row, column in [*draw.corridor(rows, columns, end=(y, x)), (y, columns - 1)]:
        maps[row][column] = 1
    return [maps]


def generate_snake(draw):
    """The longest route of all, to and fro along every other row."""
    rows, columns = _sides(draw)
    across, wall = [1] * columns, [0] * (columns - 1)
    pattern = [across, [*wall, 1], across, [1, *wall]]
    return [[pattern[row % 4] for row in range(rows - 1)] + [across]]


def generate_walled_in(draw):
    maps = _ground(draw, *_sides(draw, least=2), [1])
    maps[-1][-2] = maps[-2][-1] = 0
    return [maps]
