from string import ascii_lowercase


def generate_far(draw):
    """The step can be longer than the ring."""
    skip = "".join(draw.sample(ascii_lowercase, draw.int(7, 10)))
    ring = [letter for letter in ascii_lowercase if letter not in skip]
    return ["".join(draw.many(ring, draw.length(5, 50))), skip, draw.int(16, 20)]
