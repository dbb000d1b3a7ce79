def generate_full(draw):
    """Always as long as the size allows."""
    return [draw.many(range(1, 1001), max(3, min(draw.size, 1000)))]
