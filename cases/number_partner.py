def _number(draw, leading, digits):
    """A long one repeats a block, since drawing millions of digits takes seconds."""
    length = draw.length(3, 3_000_000)
    block = draw.text(digits, min(length - 1, draw.int(9000, 10_000)))
    return (draw.choice(leading) + block * (length // len(block) + 1))[:length]


def generate_mixed(draw):
    return [_number(draw, "123456789", "0123456789") for _ in range(2)]


def generate_apart(draw):
    digits = "".join(draw.shuffled("123456789"))
    return [_number(draw, own, own + "0" * draw.int(0, 6)) for own in (digits[:4], digits[4:])]


def generate_zeros(draw):
    return [_number(draw, own, "0") for own in ("1234", "56789")]
