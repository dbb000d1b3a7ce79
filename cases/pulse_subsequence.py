"""Signs that alternate, so that the sums keep growing."""


def _alternating(values):
    return [[-value if index % 2 else value for index, value in enumerate(values)]]


def generate_zigzag(draw):
    return _alternating(draw.many(range(50_000, 100_001), draw.length(1, 60_000)))


def generate_peaks(draw):
    return _alternating([draw.choice([100_000, -100_000])] * draw.length(1, 500_000))
