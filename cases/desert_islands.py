"""The site's islands are too deep for Python's default recursion, but not for Java's or Node's."""

FOOD = "123456789"


def _grid(draw, alphabet):
    return [draw.grid(draw.length(3, 100), draw.length(3, 100), alphabet)]


def generate_scattered(draw):
    """At most half is land, so that an island has a few hundred cells at most."""
    return _grid(draw, "X" * draw.choice([9, 9, 14, 30]) + FOOD)


def generate_sea(draw):
    return _grid(draw, "X")


def generate_land(draw):
    return _grid(draw, FOOD)


def generate_snake(draw):
    """One path through every other row, of up to 1,275 cells."""
    side = draw.length(3, 50)
    maps = draw.grid(side, side, FOOD)
    for y in range(1, side, 2):
        maps[y] = maps[y][0].rjust(side, "X") if y % 4 == 1 else maps[y][0].ljust(side, "X")
    return [maps]
