def generate(draw):
    digits = draw.length(1, 10)
    return [draw.int(10 ** (digits - 1), min(10**digits - 1, 8_000_000_000))]


def generate_zeros(draw):
    return [int(draw.choice("1234567") + draw.text("00019", draw.length(0, 9)))]
