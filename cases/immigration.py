"""Halls sorted by what they test.

In `hall`, `slow` and `crowd`, only the minutes need 64 bits, and they fit a float. The other two
reach past a float's 53 bits, and a sum's 64.
"""

MOST = 10**9


def generate_hall(draw):
    """Together they see under two travellers a minute, so no count outgrows twice the minutes."""
    officers = draw.length(1, 100_000)
    fastest = officers // 2 + 1
    times = _times(draw, fastest, fastest * draw.choice([3, 10, 100]), officers)
    return [draw.int(1, officers * draw.choice([1, 3, 10])), times]


def generate_slow(draw):
    officers = draw.length(1, 100_000)
    return [draw.int(1, 1000 + officers // 10), _times(draw, MOST // 2, MOST, officers)]


def generate_crowd(draw):
    """Far too many travellers to see one by one."""
    return [MOST - draw.int(0, 1000), _times(draw, 80_000, 100_000, draw.length(1, 3))]


def generate_longest_wait(draw):
    times = _times(draw, MOST - draw.choice([0, 1000]), MOST, draw.int(1, draw.length(1, 100_000)))
    return [MOST - draw.choice([0, 1]), times]


def generate_mismatched(draw):
    return [MOST, draw.shuffled([MOST, *_times(draw, 1, 2, draw.length(1, 99_999))])]


def _times(draw, low, high, count):
    return draw.many(range(low, high + 1), count)
