def generate_multiples(draw):
    """A small divisor, so that many of the numbers are kept."""
    count, divisor = draw.length(1, 10_000), draw.int(1, 12)
    return [draw.sample(range(1, min(20 * count, 100_000) + 1), count), divisor]
