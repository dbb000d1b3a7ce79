def generate_few(draw):
    n = draw.length(1, 500_000)
    return [draw.many(draw.many(range(n), draw.int(2, 4)), n)]


def generate_runs(draw):
    """A number in long runs is common, but has few neighbours to pair with."""
    n = draw.length(1, 500_000)
    numbers, a = draw.many(range(n), 4), []
    while len(a) < n:
        a += [numbers[0]] * draw.int(0, 8) + draw.many(numbers[1:], draw.int(1, 5))
    return [a[:n]]


def generate_scattered(draw):
    """Too many numbers to scan the array for each, though their counts rule out nearly all."""
    n = draw.length(1, 150_000)
    a = draw.many(range(n), n)
    for index in draw.many(range(n), n // 500):
        a[index] = a[0]
    return [a]


def generate_different(draw):
    return [draw.shuffled(range(draw.length(1, 500_000)))]
