"""The site is known to try an exponent like 1e22. Other forms of a number are kept apart."""

from string import ascii_letters, digits


def _number(draw, length):
    return draw.choice(digits[1:]) + draw.text(digits, length - 1)


def generate_digits(draw):
    return [_number(draw, draw.length(1, 8))]


def generate_one_letter(draw):
    characters = list(_number(draw, draw.choice([4, 6])))
    letter = draw.choice([letter for letter in ascii_letters if letter not in "eE"])
    characters[draw.int(0, len(characters) - 1)] = letter
    return ["".join(characters)]


def generate_exponent(draw):
    return [_number(draw, draw.choice([1, 3])) + "e" + _number(draw, 2)]


def generate_leading_zeros(draw):
    return [draw.choice(["0", _number(draw, 3)]).zfill(draw.choice([4, 6]))]


def generate_notation(draw):
    """JavaScript's Number() reads all of these."""
    return [draw.choice(["1e", "3E", "0x", "0b"]) + draw.text("01", draw.choice([2, 4]))]


def generate_mixed(draw):
    length = draw.length(1, 8)
    return [draw.choice(ascii_letters) + draw.text(digits * 5 + ascii_letters, length - 1)]
