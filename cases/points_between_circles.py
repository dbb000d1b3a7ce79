def generate(draw):
    r2 = draw.length(2, 1_000_000)
    return [draw.int(1, r2 - 1), r2]


def generate_thin(draw):
    r2 = draw.length(2, 1_000_000)
    return [r2 - 1, r2]
