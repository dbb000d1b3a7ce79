"""1 and 2 are apart: a search that stops near n / 2 and adds 1 for n itself counts them twice."""


def generate_sized(draw):
    return [draw.length(3, 10_000)]


def generate_least(draw):
    return [draw.int(1, 2)]
