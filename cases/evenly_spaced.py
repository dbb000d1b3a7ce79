def generate_small(draw):
    return [draw.choice([1, -1]) * draw.length(1, 1000), draw.length(1, 1000)]


def generate_zero(draw):
    return [0, draw.length(1, 1000)]


def generate_widest(draw):
    return [draw.choice([1, -1]) * (10_000_000 - draw.int(0, 1)), draw.length(1, 1000)]
