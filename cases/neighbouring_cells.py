COLOURS = ["red", "blue", "green", "black", "yellow", "aquamarine"]


def validate(board, h, w):
    """The constraints say it all. Having this lets the shrinker edit the board."""
    return True


def generate(draw):
    """Few colours, so that neighbours often match."""
    n, palette = draw.length(1, 7), draw.many(COLOURS, draw.int(2, 3))
    return [[draw.many(palette, n) for _ in range(n)], draw.int(0, n - 1), draw.int(0, n - 1)]
