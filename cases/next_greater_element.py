def generate_scattered(draw):
    return [draw.many(range(1, 1_000_001), draw.length(4, 100_000))]


def generate_falling(draw):
    """Nothing has an answer, so looking ahead always goes to the end."""
    count = draw.length(4, 400_000)
    return [[1_000_000 - place // 2 for place in range(count)]]


def generate_valley(draw):
    values = sorted(draw.many(range(1, 1_000_001), draw.length(4, 1_000_000)))
    return [values[::2][::-1] + values[1::2]]
