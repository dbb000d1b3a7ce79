"""Texts with many spaces, and the letters at which the alphabet wraps."""


def generate_spaced(draw):
    return [draw.text("azAZmM    ", draw.length(1, 8000)), draw.int(1, 25)]
