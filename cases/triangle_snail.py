def generate(draw):
    return [draw.length(1, 1000)]


def generate_large(draw):
    """Within a few rows of the size asked for."""
    return [max(1, min(draw.size, 1000) - draw.int(0, 2))]
