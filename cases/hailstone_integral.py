"""Ranges that mostly lie on the graph. The page does not suggest over 200 steps, or huge areas."""

from itertools import pairwise


def _areas(k):
    heights = [k]
    while (k := heights[-1]) > 1:
        heights.append(3 * k + 1 if k % 2 else k // 2)
    return [(left + right) / 2 for left, right in pairwise(heights)]


def _range(draw, steps):
    a = draw.int(0, draw.choice([0, steps // 2, steps // 2, steps + 2, 199]))
    back = draw.choice([0, draw.int(0, steps // 2), draw.int(0, steps + 2), abs(steps - a)])
    return [min(a, 199), -min(back + draw.choice([0, 0, 0, 1, draw.int(0, 199)]), 199)]


def _with_ranges(draw, k):
    steps = len(_areas(k))
    return [k, [_range(draw, steps) for _ in range(draw.length(1, 10_000))]]


def _ordinary(k):
    """The nearest start whose sequence fits an array of 200, and whose areas fit a 32-bit float."""
    while len(areas := _areas(k)) > 195 or sum(areas) >= 2**23:
        k -= 1
    return k


def generate(draw):
    return _with_ranges(draw, _ordinary(draw.length(2, 10_000)))


def generate_large_start(draw):
    return _with_ranges(draw, _ordinary(draw.int(2, 10_000)))


def generate_record(draw):
    return _with_ranges(draw, draw.choice([4255, 6171, 8511, 9257]))


def validate(k, ranges):
    areas = _areas(k)
    if sum(areas) > 2**27 and any(sum(areas[a : b or None]) > 2**27 for a, b in ranges):
        return {"en": "an area is over 2^27", "ko": "넓이가 2^27을 넘습니다"}
    return True
