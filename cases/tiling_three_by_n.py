"""Solutions that take n to be even are accepted on the site, so odd widths are kept apart."""


def generate_even(draw):
    return [2 * draw.length(2, 2500)]


def generate_odd(draw):
    return [2 * draw.length(1, 2500) - 1]


def generate_narrowest(draw):
    return [2]
