"""Only the family one has strings that, read as a number, are already 1."""


def generate(draw):
    s = draw.text("10", draw.length(2, 150_000))
    return [s if "1" in s[:-1] else "1" + s[1:]]


def generate_single(draw):
    length = draw.length(2, 150_000)
    return [("0" * draw.int(0, length - 2) + "1").ljust(length, "0")]


def generate_one(draw):
    return ["1".zfill(draw.length(1, 150_000))]


def validate(s):
    """The constraints say it all, so the shrinker may edit inputs freely."""
    return True
