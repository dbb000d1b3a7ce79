def _wall(draw, n, count):
    m = draw.int(1, min(n, draw.choice([3, n // 4 + 1, n])))
    return [n, m, sorted(draw.sample(range(1, n + 1), count))]


def generate_wall(draw):
    n = draw.length(1, 100_000)
    return _wall(draw, n, draw.int(1, n))


def generate_sparse(draw):
    n = draw.length(1, 100_000)
    return _wall(draw, n, n // 100 + 1)


def generate_everything(draw):
    n = draw.length(1, 100_000)
    return [n, 1, list(range(1, n + 1))]
