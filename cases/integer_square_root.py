"""A random number is hardly ever a square, or near one."""

LARGEST_ROOT = 7_071_067


def generate_any(draw):
    return [draw.length(1, 5 * 10**13)]


def generate_square(draw):
    return [draw.length(1, LARGEST_ROOT) ** 2]


def generate_near(draw):
    return [draw.length(2, LARGEST_ROOT) ** 2 + draw.choice([1, -1])]
