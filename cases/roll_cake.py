"""Cakes on which the kinds repeat, so that many cuts are fair."""


def generate_repeating(draw):
    count = draw.length(1, 1_000_000)
    kinds = min(10_000, 1 + draw.int(0, count // draw.choice([2, 8, 20])))
    return [draw.many(range(1, kinds + 1), count)]
