"""The answer is the least prime factor of n - 1, which is tiny for most n."""

from math import isqrt


def _prime(draw, most):
    number = draw.length(2, most)
    while any(number % factor == 0 for factor in range(2, isqrt(number) + 1)):
        number -= 1
    return number


def generate_sized(draw):
    return [draw.length(3, 1_000_000)]


def generate_prime(draw):
    return [_prime(draw, 999_999) + 1]


def generate_two_primes(draw):
    return [_prime(draw, 999) * _prime(draw, 999) + 1]
