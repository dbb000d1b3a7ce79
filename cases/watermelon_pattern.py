def generate_sized(draw):
    return [draw.length(1, 10_000)]


def generate_odd(draw):
    return [2 * draw.length(1, 5000) - 1]
