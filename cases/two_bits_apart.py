def generate_small(draw):
    return [draw.many(range(64), draw.length(1, 100_000))]


def generate_ones(draw):
    """Numbers that end in a run of ones, whose answers are far above them."""
    runs = draw.many(range(1, 45), draw.length(1, 100_000))
    return [[(draw.int(1, draw.choice([1, 10**15 >> run])) << run) - 1 for run in runs]]


def generate_all_ones(draw):
    return [[2**run - 1 for run in draw.many(range(50), draw.length(1, 100_000))]]
