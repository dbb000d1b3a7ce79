def generate_heaps(draw):
    """Few sizes, some far commoner than others."""
    count = draw.length(1, 100_000)
    kinds = draw.int(1, min(count, 12 if count < 1000 else 100))
    sizes = draw.sample(range(1, 101), kinds)
    weighted = [size for size in sizes for _ in range(draw.choice([1, 2, 6]))]
    return [draw.int(1, count), draw.many(weighted, count)]


def generate_lopsided(draw):
    """As text, a count of two digits sorts below these counts of one."""
    counts = [draw.int(10, 12), *draw.many([2, 3], draw.length(1, 5))]
    tangerine = [size for size, count in enumerate(counts, 1) for _ in range(count)]
    return [draw.int(3, 10), draw.shuffled(tangerine)]


def generate_scattered(draw):
    count = draw.length(1, 100_000)
    tangerine = draw.many(draw.many(range(1, 10**7), count), count)
    tangerine[draw.int(0, count - 1)] = 10**7
    return [draw.int((count + 1) // 2, count), tangerine]
