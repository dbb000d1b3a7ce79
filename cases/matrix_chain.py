from itertools import pairwise


def _chain(draw, least, most):
    return [list(pairwise(draw.many(range(least, most + 1), draw.length(3, 200) + 1)))]


def generate(draw):
    return _chain(draw, 1, 200)


def generate_small(draw):
    return _chain(draw, 1, 9)


def generate_huge(draw):
    """The cost passes a billion, which often stands in for infinity. It still fits 32 bits."""
    return _chain(draw, 195, 200)
