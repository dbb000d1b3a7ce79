def _number(draw, digits):
    return [int(draw.choice(digits.replace("0", "")) + draw.text(digits, draw.length(0, 9)))]


def generate_digits(draw):
    return _number(draw, "0123456789")


def generate_zeros(draw):
    return _number(draw, "00019")
