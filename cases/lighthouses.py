def generate(draw):
    n = draw.length(2, 100_000)
    return [n, draw.tree(n)]


def generate_bushy(draw):
    """Only a few dozen levels deep, however large."""
    n = draw.length(2, 100_000)
    return [n, [[draw.int(1, k - 1), k] for k in range(2, n + 1)]]


def generate_chain(draw):
    n = draw.length(2, 100_000)
    return [n, [[k, k + 1] for k in range(1, n)]]
