def generate_digits(draw):
    return [int(draw.choice("123456789") + draw.text("000123456789999", draw.length(0, 7)))]


def generate_power(draw):
    return [10 ** draw.length(0, 8)]
