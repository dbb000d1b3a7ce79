from __future__ import annotations


def solution(n: int, s: int) -> list[int]:
    """Share s out as evenly as possible.

    If two numbers differ by 2 or more, moving 1 from the larger to the smaller raises the product.
    So they all are s // n or one more. O(n).
    """
    if s < n:
        return [-1]
    share, extra = divmod(s, n)
    return [share] * (n - extra) + [share + 1] * extra
