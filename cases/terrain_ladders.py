"""Outside `plain`, large lands have small regions, which a recursive fill survives."""


def validate(land, height):
    """The constraints say it all. Having this lets the shrinker edit the land."""
    return True


def generate(draw):
    n, top = draw.length(4, 300), draw.choice([10, 30, 10_000])
    return [[draw.many(range(1, top + 1), n) for _ in range(n)], draw.int(1, top // 3)]


def generate_rough(draw):
    n = draw.length(4, 300)
    return [[draw.many(range(1, 10_001), n) for _ in range(n)], draw.int(500, 1200)]


def generate_plateaus(draw):
    n, height = draw.length(4, 300), draw.int(1, 20)
    side = min(12, n // 2)
    levels = [draw.many(range(1, 9981), n // side + 1) for _ in range(n // side + 1)]
    bumps = [draw.many(range(height + 1), n) for _ in range(n)]
    land = [[levels[y // side][x // side] + bumps[y][x] for x in range(n)] for y in range(n)]
    return [land, height]


def generate_plain(draw):
    n = draw.length(4, 300)
    land = [draw.many(range(1, 10), n) for _ in range(n)]
    land[-1][-1] = 10_000
    return [land, 9]
