"""Rocks spread over the whole crossing, so that any gap may be the smallest."""


def generate_spread(draw):
    count = draw.length(1, 50_000)
    distance = 10**9 if draw.full else draw.choice([2 * count + 1, 5 * count, 30 * count, 10**9])
    return [distance, draw.sample(range(1, distance), count), draw.int(1, count)]
