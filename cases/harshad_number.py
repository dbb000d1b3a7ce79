def generate(draw):
    return [draw.length(1, 10_000)]


def generate_harshad(draw):
    x = draw.length(1, 10_000)
    while x % sum(map(int, str(x))):
        x += 1
    return [x]
