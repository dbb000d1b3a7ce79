def generate(draw):
    return [draw.length(1, 10**9)]


def generate_far(draw):
    most = draw.length(1, 10**9)
    return [most - draw.int(0, most // 2)]


def generate_near_a_power(draw):
    power = 1 << draw.length(2, 10**9).bit_length() - 1
    return [power + draw.int(-1, 1)]
