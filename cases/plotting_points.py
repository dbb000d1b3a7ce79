def generate(draw):
    d = draw.length(1, 1_000_000)
    return [draw.int(1, min(draw.choice([3, d // 3 + 1, d + 2]), 1_000_000)), d]


def generate_coarse(draw):
    """A large circle with few points."""
    d = draw.length(1, 1_000_000)
    k = draw.int(d // 1000 + 1, draw.choice([d // 20 + 1, d]))
    return [k, draw.int(d // 2 + 1, d)]


def generate_fine(draw):
    """Always as large as the size allows."""
    return [1, max(1, min(draw.size, 1_000_000))]
