"""Books that are close calls. In a large random one, some number is nearly always a prefix."""

from itertools import pairwise
from string import digits


def _numbers_without_prefixes(draw):
    count = draw.length(1, 200_000)
    if draw.full:
        alphabet, lengths = digits, range(7, 11)
    else:
        alphabet, longest = draw.choice(["12", "01", digits]), draw.choice([3, 6, 19])
        lengths = range(1, longest + 1)
    numbers = sorted({draw.text(alphabet, length) for length in draw.many(lengths, count)})
    return [each for each, later in pairwise([*numbers, ""]) if not later.startswith(each)]


def generate_no_prefix(draw):
    return [draw.shuffled(_numbers_without_prefixes(draw))]


def generate_one_prefix(draw):
    numbers = _numbers_without_prefixes(draw)
    prefix = draw.choice([numbers[-1], draw.choice(numbers), max(numbers, key=len)])
    room = 20 - len(prefix)
    longer = prefix + draw.text(digits, draw.choice([1, draw.int(1, room), room]))
    return [draw.shuffled([*numbers, longer])]
