def generate_related(draw):
    """Weights in the ratios that balance, in some that do not, and off by one."""
    unit = draw.int(34, 166)
    pool = [unit * times + off for times in (2, 3, 4, 6, 8, 9) for off in (0, 0, 0, 1, -1)]
    return [draw.many([w for w in pool if 100 <= w <= 1000], draw.length(2, 100_000))]


def generate_halves(draw):
    return [draw.many([500, 1000], draw.length(2, 100_000))]
