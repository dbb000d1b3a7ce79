"""Numbers that follow the size that is asked for, and those at which many digits change."""


def generate_any(draw):
    return [draw.length(1, 50_000_000)]


def generate_large(draw):
    top = draw.length(1, 50_000_000)
    return [top - draw.int(0, top // 4)]


def generate_rollover(draw):
    """Next to a power of three, or to the last number with so many digits."""
    power = 3 ** draw.length(1, 16)
    return [draw.choice([power, (power + 1) // 2]) + draw.int(-1, 1)]
