"""Most solutions take a step for each hour, so the hours grow with the size."""


def validate(n, works):
    """The constraints say it all, so the shrinker may edit freely."""
    return True


def _works(draw, largest):
    return draw.many(range(1, largest + 1), draw.length(1, 20_000))


def generate(draw):
    works = _works(draw, draw.length(3, 50_000))
    return [min(10**6, draw.int(1, sum(works))), works]


def generate_enough(draw):
    works = _works(draw, 8)
    return [max(1, sum(works) + draw.int(-2, 3)), works]


def generate_heavy(draw):
    """Each square fits in 32 bits, but their sum does not."""
    return [draw.length(1, 10**6), _works(draw, 40_000)]


def generate_busy(draw):
    works = _works(draw, 1000)
    return [15 * len(works) + draw.int(0, 9), works]
