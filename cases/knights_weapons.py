"""Limits low enough that some knights pass them."""


def _order(draw, number):
    limit = draw.int(2, min(100, 3 + int(number**0.5)))
    return [number, limit, draw.int(1, limit)]


def generate(draw):
    return _order(draw, draw.length(1, 100_000))


def generate_many(draw):
    """Trying every divisor up to a half is too slow in Python, but not in a compiled language."""
    return _order(draw, draw.length(1, 50_000))
