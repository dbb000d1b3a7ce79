"""Texts with many more spaces than chance would give them."""

from string import ascii_letters


def _spaced(draw, longest):
    kinds = draw.many([ascii_letters, "azAZ", " "], draw.length(1, longest) - 1)
    return "".join(map(draw.choice, [ascii_letters, *kinds]))


def generate_plain(draw):
    return [" ".join(draw.text(ascii_letters, draw.int(1, 8)) for _ in range(draw.length(1, 100)))]


def generate_spaced(draw):
    return [_spaced(draw, 1000)]


def generate_indented(draw):
    return [" " * draw.int(1, 3) + _spaced(draw, 997)]
