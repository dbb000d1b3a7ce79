from math import lcm


def validate(n, m):
    return lcm(n, m) < 2**31 or {
        "en": "the least common multiple must fit in 32 bits",
        "ko": "최소공배수가 32비트 정수에 들어가야 합니다",
    }


def generate(draw):
    n, m = draw.length(1, 10**6), draw.length(1, 10**6)
    return [n, m] if lcm(n, m) < 2**31 else generate_large(draw)


def generate_shared(draw):
    factor = draw.choice([2, 3, 4, 6, 8, 9, 11, 12, 13, 25, 30, 49])
    return [factor * draw.length(1, 1000) for _ in range(2)]


def generate_thousands(draw):
    return [draw.int(1000, 2000) for _ in range(2)]


def generate_large(draw):
    factor = draw.int(500, 20_000)
    return [factor * draw.int(10**5 // factor, 10**6 // factor) for _ in range(2)]
