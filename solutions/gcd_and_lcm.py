from __future__ import annotations


def solution(n: int, m: int) -> list[int]:
    """Euclid's algorithm: (a, b) and (b, a % b) have the same common divisors. O(log n).

    The least common multiple is n * m / gcd. Dividing first keeps it within 32 bits.
    """
    divisor, rest = n, m
    while rest:
        divisor, rest = rest, divisor % rest
    return [divisor, n // divisor * m]
