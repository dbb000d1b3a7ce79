def generate(draw):
    return [draw.length(0, 3000)]


def generate_square(draw):
    return [draw.length(1, 54) ** 2]
