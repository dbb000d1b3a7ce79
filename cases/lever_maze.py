def _sides(draw):
    return draw.length(5, 100), draw.length(5, 100)


def _carve(rows, columns, floor, marks):
    cells = {**dict.fromkeys(floor, "O"), **dict(zip(marks, "SLE", strict=True))}
    return [["".join(cells.get((y, x), "X") for x in range(columns)) for y in range(rows)]]


def generate_scattered(draw):
    return [draw.grid(*_sides(draw), "O" * draw.int(2, 5) + "X", "SLE")]


def generate_winding(draw):
    """One corridor, so that the way to one mark often crosses another."""
    rows, columns = _sides(draw)
    path = draw.corridor(rows, columns)
    return _carve(rows, columns, path, draw.sample(path, 3))


def generate_open(draw):
    """A search that marks a cell only on leaving the queue drowns in equal paths."""
    rows, columns = _sides(draw)
    floor = [(y, x) for y in range(rows) for x in range(columns)]
    return _carve(rows, columns, floor, [(0, 0), floor[-1], (0, columns - 1)])


def generate_snake(draw):
    rows, columns = _sides(draw)
    path = []
    for y in range(rows):
        across = range(columns)[:: 1 if y % 4 < 2 else -1]
        path += [(y, x) for x in (across[-1:] if y % 2 else across)]
    return _carve(rows, columns, path, [path[0], path[-1], path[1]])
