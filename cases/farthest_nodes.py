"""Graphs with far nodes. In a dense one, everything is a step or two away."""


def generate_sparse(draw):
    n = draw.length(2, 20_000)
    return [n, draw.graph(n, n - 1 + draw.int(0, n // 2))]


def generate_shallow(draw):
    """Each node hangs from any earlier one, so even the farthest is only some twenty steps away."""
    n = draw.length(2, 20_000)
    nodes = draw.shuffled(range(1, n + 1))
    pairs = {(draw.int(0, i - 1), i) for i in [*range(1, n), *draw.many(range(1, n), n // 4)]}
    return [n, draw.shuffled(draw.shuffled([nodes[i], nodes[j]]) for i, j in sorted(pairs))]


def generate_broom(draw):
    """A line from node 1, with several nodes at its far end."""
    n = draw.length(2, 20_000)
    nodes, end = [1, *draw.shuffled(range(2, n + 1))], n - 1 - draw.int(1, min(n - 1, 9))
    return [n, draw.shuffled([nodes[i], nodes[min(i - 1, end)]] for i in range(1, n))]
