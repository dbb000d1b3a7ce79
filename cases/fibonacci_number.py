def generate(draw):
    return [draw.length(2, 100_000)]


def generate_late(draw):
    """In the upper half of the size asked for."""
    top = min(draw.size + 2, 100_000)
    return [draw.int(top // 2 + 1, top)]
