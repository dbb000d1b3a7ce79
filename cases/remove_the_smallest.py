def generate_positive(draw):
    count = draw.length(1, 10_000)
    return [draw.sample(range(1, 3 * count + 30), count)]


def generate_signed(draw):
    count = draw.length(1, 10_000)
    return [draw.sample(range(-count - 15, count + 15), count)]
