def generate(draw):
    return [draw.length(2, 1_000_000)]


def generate_square(draw):
    return [draw.length(2, 1000) ** 2]
