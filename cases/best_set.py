def generate(draw):
    n = draw.length(1, 10_000)
    return [n, draw.int(1, n * draw.length(1, 10_000))]


def generate_borderline(draw):
    n = draw.length(1, 10_000)
    return [n, max(1, n + draw.choice([0, -1, 1]))]


def generate_large_sum(draw):
    """The sum is near its limit only at full size."""
    n = draw.length(1, 10_000)
    return [n, 10**8 - draw.int(0, n) if draw.full else draw.int(n, 100 * n)]
