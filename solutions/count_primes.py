from math import isqrt


def solution(n: int) -> int:
    """The sieve of Eratosthenes: each prime crosses out its multiples, from its square up.

    Smaller multiples were crossed out by smaller primes. O(n log log n).
    """
    is_prime = [False, False] + [True] * (n - 1)
    for prime in range(2, isqrt(n) + 1):
        if is_prime[prime]:
            for multiple in range(prime * prime, n + 1, prime):
                is_prime[multiple] = False
    return sum(is_prime)
