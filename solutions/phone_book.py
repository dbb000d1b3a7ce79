from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    """In dictionary order, the numbers that begin with x come straight after x.

    So only neighbours need comparing. O(n log n).
    """
    numbers = sorted(phone_book)
    return not any(later.startswith(earlier) for earlier, later in zip(numbers, numbers[1:]))
