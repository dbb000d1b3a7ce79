"""Each large n is tried just once, since listing every string is slow but accepted."""


def generate_few(draw):
    return [draw.int(1, 10)]


def generate_eleven(draw):
    return [11]


def generate_twelve(draw):
    return [12]


def generate_thirteen(draw):
    return [13]


def generate_most(draw):
    return [14]
