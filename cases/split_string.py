from string import ascii_lowercase


def _runs(draw, letters, longest):
    length, s = draw.length(1, 10_000), ""
    while len(s) < length:
        s += draw.choice(letters) * draw.int(1, longest)
    return [s[:length]]


def generate_runs(draw):
    return _runs(draw, draw.choice(["ab", "abc", ascii_lowercase]), 3)


def generate_long_pieces(draw):
    """Few enough pieces for a call on each to fit Python's stack."""
    return _runs(draw, ascii_lowercase, 60)
