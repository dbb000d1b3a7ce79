def generate(draw):
    """The largest boards are left to the tests that ask for them."""
    return [draw.length(1, 9)]


def generate_exact(draw):
    return [max(1, min(12, draw.size))]
