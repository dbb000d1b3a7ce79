from itertools import permutations
from math import isqrt


def solution(numbers: str) -> int:
    """Seven cards make under 14,000 numbers, so try them all. A set drops the repeats."""
    made = {
        int("".join(cards))
        for count in range(1, len(numbers) + 1)
        for cards in permutations(numbers, count)
    }
    return sum(map(is_prime, made))


def is_prime(number: int) -> bool:
    """A number with a divisor has one no larger than its square root."""
    return number >= 2 and all(number % divisor for divisor in range(2, isqrt(number) + 1))
