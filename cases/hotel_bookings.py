LAST = 24 * 60 - 1


def _written(stays):
    return [[[f"{minute // 60:02}:{minute % 60:02}" for minute in stay] for stay in stays]]


def _between(draw, count, first, last):
    starts = draw.many(range(first, last), count)
    return _written([start, draw.int(start + 1, min(last, start + 60))] for start in starts)


def generate_close(draw):
    count, first = draw.length(1, 1000), draw.int(0, 1200)
    return _between(draw, count, first, min(LAST, first + 25 * count))


def generate_late(draw):
    return _between(draw, draw.length(1, 1000), LAST - draw.int(5, 60), LAST)


def generate_chains(draw):
    """A guest comes just as the last one's room is ready, or a minute either side of that."""
    stays, start = [], LAST
    for _ in range(draw.length(1, 1000)):
        start = start if start < LAST else draw.int(0, LAST - 1)
        stays.append([start, min(LAST, start + draw.int(1, 120))])
        start = stays[-1][1] + draw.choice([10, 10, 9, 11])
    return _written(draw.shuffled(stays))
