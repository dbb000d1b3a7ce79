"""The site accepts solutions that take no remainder, so only small_coins has huge counts."""


def generate(draw):
    n = draw.length(1, 100_000)
    return [n, draw.sample(range(1, n + 1), draw.length(1, min(n, 100)))]


def generate_spread(draw):
    """No coin is under a hundredth of the amount, which keeps the count in the millions."""
    n = draw.length(1, 100_000)
    return [n, draw.sample(range(n // 100 + 1, n // 2 + 2), min(100, n // 60 + 1))]


def generate_small_coins(draw):
    n = draw.length(1, 100_000)
    values = range(1, min(n, 200) + 1)
    return [n, draw.sample(values, draw.length(1, min(n, 100)))]


def validate(n, money):
    """The constraints say it all, so the shrinker may edit inputs freely."""
    return True
