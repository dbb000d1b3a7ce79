def generate_sized(draw):
    return [draw.length(1, 10_000)]
