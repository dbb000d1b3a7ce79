def generate_scarce(draw):
    return [[1, *draw.shuffled([draw.int(2, 7), *draw.many(range(1, 7), draw.length(0, 7))])]]


def generate_plenty(draw):
    return [[1, *draw.many([999, 1000], draw.length(1, 8))]]
