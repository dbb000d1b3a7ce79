from string import ascii_letters, digits


def generate_digits(draw):
    return [draw.text(digits, draw.length(1, 8))]


def generate_one_letter(draw):
    characters = draw.many(digits, draw.choice([4, 6]))
    characters[draw.int(0, len(characters) - 1)] = draw.choice(ascii_letters)
    return ["".join(characters)]


def generate_notation(draw):
    """JavaScript's Number() reads all of these."""
    return [draw.choice(["1e", "3E", "0x", "0b"]) + draw.text("01", draw.choice([2, 4]))]
