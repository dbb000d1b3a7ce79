"""Floors drawn digit by digit."""


def _floor(draw, digits):
    return [int(draw.text(digits, draw.length(1, 8))) or 1]


def generate_digits(draw):
    return _floor(draw, "0123456789")


def generate_fives(draw):
    return _floor(draw, "4555567")


def generate_nines(draw):
    return _floor(draw, "004599")
