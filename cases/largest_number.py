"""Numbers that are hard to put in order."""

from itertools import product


def generate_lookalikes(draw):
    """Made of the same two digits, so that one is often the start of another."""
    digits = draw.sample("0123456789", 2)
    pool = [int("".join(each)) for width in (1, 2, 3) for each in product(digits, repeat=width)]
    return [draw.many([*pool, 1000], draw.length(1, 100_000))]


def generate_long(draw):
    """Too long for a quadratic sort, but not for adding to a Java string, which the site takes."""
    return [draw.many(range(1001), draw.length(1, 60_000))]


def generate_zeros(draw):
    return [draw.shuffled([0] * draw.length(1, 99_999) + draw.choice([[], [], [1], [1000]]))]
