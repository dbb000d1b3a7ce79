from math import gcd


def solution(W: int, H: int) -> int:
    """The cut starts in one square, and enters another at each of the W + H - 2 inner lines.

    At gcd(W, H) - 1 points it crosses two lines at once, and enters only one square. So it
    spoils W + H - gcd(W, H). O(log min(W, H)).
    """
    return W * H - (W + H - gcd(W, H))
