"""Halls sorted by what they test: the search, 32 bits, a float's 53, and a sum's 64."""

MOST = 10**9


def generate_hall(draw):
    officers, slowest = draw.length(1, 100_000), draw.choice([3, 10, 1000])
    return [draw.int(1, officers * draw.choice([1, 3, 10])), _times(draw, 1, slowest, officers)]


def generate_slow(draw):
    return [draw.int(1, 1000), _times(draw, MOST // 2, MOST, draw.length(1, 100_000))]


def generate_longest_wait(draw):
    times = _times(draw, MOST - draw.choice([0, 1000]), MOST, draw.int(1, draw.length(1, 100_000)))
    return [MOST - draw.choice([0, 1]), times]


def generate_mismatched(draw):
    return [MOST, draw.shuffled([MOST, *_times(draw, 1, 2, draw.length(1, 99_999))])]


def _times(draw, low, high, count):
    return draw.many(range(low, high + 1), count)
