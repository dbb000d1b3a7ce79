"""Numbers with a long way to go are too rare to draw, so they are listed."""

#: Over 500 steps. Any that leaves 32 bits first wraps to a negative number, as 626331 does.
ENDLESS = [626331, 837799, 2989823, 3986430, 4484223, 4745017, 5598635, 7692969]
#: 498, 499, 502 and 503 steps.
CLOSE = [4471209, 1585403, 2018075, 704623]
#: Beyond 32 bits on the way, and yet done in time.
SOARING = [113383, 134379, 138367, 151177, 159487, 170075, 204015]


def _way(num):
    way = []
    while num != 1:
        num = 3 * num + 1 if num % 2 else num // 2
        way.append(num)
    return way


def validate(num):
    return len(_way(num)) not in (500, 501) or {
        "en": "num must not take exactly 500 or 501 steps",
        "ko": "정확히 500단계나 501단계가 걸리는 num은 주어지지 않습니다",
    }


def _ordinary(num):
    """Returns the nearest number, going down, that stays in 32 bits and clear of the cut-off."""
    while len(way := _way(num)) > 490 or max(way, default=1) >= 2**31:
        num -= 1
    return [num]


def generate(draw):
    return _ordinary(draw.length(1, 7_999_999))


def generate_large(draw):
    return _ordinary(draw.int(1, 7_999_999))


def generate_endless(draw):
    return [draw.choice(ENDLESS)]


def generate_close(draw):
    return [draw.choice(CLOSE)]


def generate_soaring(draw):
    return [draw.choice(SOARING)]
