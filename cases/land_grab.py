"""The site does not appear to try a single row, so that is kept apart."""


def _land(draw, rows, scores):
    return [[draw.many(scores, 4) for _ in range(rows)]]


def generate_scores(draw):
    return _land(draw, draw.length(2, 100_000), range(1, 101))


def generate_few_scores(draw):
    return _land(draw, draw.length(2, 100_000), draw.sample(range(1, 101), draw.int(2, 4)))


def generate_one_row(draw):
    return _land(draw, 1, range(1, 101))
