"""A few multiples of one step, so that many triples add up to 0."""


def generate_close(draw):
    reach, step = draw.int(0, 5), draw.choice([1, 1, 37, 200])
    return [draw.many(range(-reach * step, reach * step + 1, step), draw.length(3, 13))]
