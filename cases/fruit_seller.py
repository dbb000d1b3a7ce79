def generate_small_boxes(draw):
    """Always as many apples as the size allows. A random stretch repeats, to be quick to make."""
    count = max(7, min(draw.size, 1_000_000))
    stretch = draw.many(range(1, 10), min(count, 9973))
    return [9, 3, (stretch * (count // len(stretch) + 1))[:count]]
