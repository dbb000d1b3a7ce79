from string import ascii_lowercase


def generate_close(draw):
    """Work that is about as long as the gaps, so it often ends just as another task starts."""
    count = draw.length(3, 1000)
    unit = draw.choice([each for each in (1, 1, 5, 20) if each == 1 or 3 * count * each <= 1440])
    span = min(1440, 3 * count * unit)
    first = draw.choice([0, 1440 - span, draw.int(0, 1440 - span)])
    starts = draw.sample(range(first, first + span, unit), count)
    names = {}
    while len(names) < count:
        names[draw.text(ascii_lowercase, draw.int(2, 10))] = None
    works = draw.many(range(unit, 5 * unit + 1, unit), count)
    times = [f"{start // 60:02}:{start % 60:02}" for start in starts]
    return [list(zip(names, times, map(str, works), strict=True))]
