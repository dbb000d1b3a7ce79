from itertools import pairwise


def _sources(draw, n):
    return draw.sample(range(1, n + 1), draw.length(1, min(n, 500)))


def generate(draw):
    n = draw.length(3, 100_000)
    roads = draw.graph(n, draw.int(2, draw.choice([n, 2 * n, 5 * n])), connected=False)
    return [n, roads, _sources(draw, n), draw.int(1, n)]


def generate_line(draw):
    n = draw.length(3, 100_000)
    return [n, [[k, k + 1] for k in range(1, n)], _sources(draw, n), draw.choice([1, n])]


def generate_remote(draw):
    """The base is at the end of a lane, so a search from a soldier sees nearly all the map."""
    n = draw.length(4, 28_000)
    town = max(3, n - 12)
    roads = draw.graph(town, 2 * town, connected=False)
    lane = [roads[0][0], *range(town + 1, n + 1)]
    return [n, [*roads, *map(list, pairwise(lane))], _sources(draw, n), n]
