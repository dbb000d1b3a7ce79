"""A double holds 15 digits exactly, so only last_digit has longer numbers that nearly tie."""

DIGITS = "0123456789"


def _number(draw, length):
    return draw.choice(DIGITS[1:]) + draw.text(DIGITS, length - 1)


def _near_copies(draw, width):
    p, length = _number(draw, width), draw.length(width, 10_000)
    t = ""
    while len(t) < length:
        t += p[:-1] + draw.choice([p[-1], draw.choice(DIGITS[1:])])
        t += draw.text(DIGITS, draw.int(0, 2))
    return [t[:length], p]


def generate_close(draw):
    return _near_copies(draw, draw.length(1, 15))


def generate_last_digit(draw):
    return _near_copies(draw, draw.length(17, 18))


def generate_narrow(draw):
    return [_number(draw, draw.length(4, 10_000)), _number(draw, draw.int(1, 4))]


def generate_wide(draw):
    width = draw.length(10, 18)
    t = _number(draw, draw.length(width, 10_000))
    return [t, t[:width] if draw.chance(0.25) else _number(draw, width)]
