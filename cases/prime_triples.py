def generate_low(draw):
    count = draw.length(3, 50)
    return [draw.sample(range(1, 2 * count), count)]


def generate_high(draw):
    count = draw.length(3, 50)
    return [draw.sample(range(1000, 1000 - count * draw.choice([1, 10]), -1), count)]
