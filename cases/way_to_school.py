"""Towns whose sides grow together. The constraints alone would give a few of them 100 cells."""


def _flooded(draw, m, n):
    cells = range(1, m * n - 1)
    places = draw.sample(cells, draw.int(0, min(10, (len(cells) + 2) // 3)))
    return {"m": m, "n": n, "puddles": [[cell % m + 1, cell // m + 1] for cell in places]}


def generate_town(draw):
    m = draw.length(1, 100)
    return _flooded(draw, m, draw.length(2 if m == 1 else 1, 100))


def generate_street(draw):
    sides = draw.shuffled([1, draw.length(2, 100)])
    return _flooded(draw, *sides) if draw.chance(0.5) else [*sides, []]


def generate_no_way_in(draw):
    """Every count of routes to school is 0, which a table may take for "unknown"."""
    m, n = draw.length(3, 100), draw.length(3, 100)
    return [m, n, [[m - 1, n], [m, n - 1]]]


def generate_no_way_out(draw):
    """The same, for counts of routes from home."""
    return [draw.length(3, 100), draw.length(3, 100), [[1, 2], [2, 1]]]
