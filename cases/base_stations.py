from math import isqrt


def _row(draw, most_stations, reach):
    n = draw.length(1, 200_000_000)
    return [n, sorted(draw.sample(range(1, n + 1), min(n, most_stations))), reach]


def generate(draw):
    n = draw.length(1, 200_000_000)
    reach = draw.int(1, min(10_000, draw.choice([2, isqrt(n), isqrt(n), n])))
    count = draw.int(1, min(10_000, n, n // reach // 2 + 2))
    return [n, sorted(draw.sample(range(1, n + 1), count)), reach]


def generate_fitting(draw):
    """Each gap is a whole number of ranges, or one building more or less."""
    reach, end, stations = draw.int(1, 5), 0, []
    for _ in range(draw.length(2, 10_001)):
        end += draw.int(0, 2) * (2 * reach + 1) + draw.int(-1, 1)
        stations.append(end + reach + 1)
        end += 2 * reach + 1
    return [stations[-1] - reach - 1, stations[:-1], reach]


def generate_wide(draw):
    return _row(draw, 10_000, draw.int(2_000, 10_000))


def generate_bare(draw):
    return _row(draw, 20, draw.int(2_000, 10_000))


def generate_narrow(draw):
    return _row(draw, 3, 1)
