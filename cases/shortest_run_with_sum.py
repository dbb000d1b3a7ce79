"""k is the sum of a run that was chosen first."""

from itertools import accumulate


def _sequence(draw, greatest):
    return sorted(draw.many(range(1, greatest + 1), draw.length(5, 1_000_000)))


def generate(draw):
    sequence = _sequence(draw, draw.choice([3, 6, 12, 1000]))
    first = draw.int(0, len(sequence) - 1)
    k = sum(sequence[first : first + draw.int(1, draw.choice([3, len(sequence)]))])
    return [sequence, k if k >= 5 else sum(sequence[:5])]


def generate_whole(draw):
    sequence = _sequence(draw, draw.choice([1, 1000]))
    return [sequence, sum(sequence)]


def generate_long_run(draw):
    """The run is long and far from both ends, so adding up from every start is too slow."""
    sequence = _sequence(draw, 1000)
    first = (len(sequence) - 5) // 3
    return [sequence, sum(sequence[first : 2 * first + 5])]


def validate(sequence, k):
    totals = set(accumulate(sequence, initial=0))
    return any(total + k in totals for total in totals) or {
        "en": "no run adds up to k",
        "ko": "합이 k인 구간이 없습니다",
    }
