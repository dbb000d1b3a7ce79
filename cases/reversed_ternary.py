def generate_sized(draw):
    return [draw.length(1, 100_000_000)]


def generate_power(draw):
    """A floating-point logarithm miscounts the digits of some of these."""
    return [3 ** draw.int(0, 16)]
