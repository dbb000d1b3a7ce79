"""Solutions that write out the first few counts by hand are accepted, so those widths are apart."""


def generate_usual(draw):
    return [draw.length(4, 60_000)]


def generate_narrowest(draw):
    return [draw.int(1, 3)]
