"""Adding the numbers one by one is usual, so the distance between the ends is kept in hand."""


def generate_around_zero(draw):
    reach = draw.length(1, 10**7)
    return [draw.int(-reach, reach), draw.int(-reach, reach)]


def generate_anywhere(draw):
    distance = draw.length(0, 3_000_000)
    low = draw.int(-(10**7), 10**7 - distance)
    return draw.shuffled([low, low + distance])
