from __future__ import annotations


def solution(a: list[int]) -> int:
    """For any one common number, it is best to take each pair of neighbours as early as possible.

    Two neighbours matter only to their own two numbers, so one pass serves every number. O(n).
    """
    pairs = [0] * len(a)
    free_from = [0] * len(a)
    for i, (left, right) in enumerate(zip(a, a[1:])):
        if left != right:
            for number in (left, right):
                if free_from[number] <= i:
                    pairs[number] += 1
                    free_from[number] = i + 2
    return 2 * max(pairs)
