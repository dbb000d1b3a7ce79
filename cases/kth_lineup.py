"""Only any_rank goes past the whole numbers that a double, and so JavaScript, holds exactly."""

from math import factorial

EXACT = 2**53 - 1


def validate(n, k):
    return k <= factorial(n) or {"en": "k is more than n!", "ko": "k가 n!보다 큽니다"}


def generate(draw):
    n = draw.length(1, 20)
    return [n, draw.int(1, min(factorial(n), EXACT))]


def generate_boundary(draw):
    """The first or the last lineup of those that begin alike."""
    n = draw.length(1, 18)
    block = factorial(draw.int(n // 2, n))
    return [n, block * draw.int(0, factorial(n) // block - 1) + draw.choice([1, block])]


def generate_any_rank(draw):
    n = draw.length(1, 20)
    return [n, draw.int(1, factorial(n))]
