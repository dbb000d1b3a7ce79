LETTERS = "abcdefghijlmnopqrstuvwxyz"  # With no k, no other name resembles Kim.


def validate(seoul):
    reason = {"en": '"Kim" must occur exactly once', "ko": '"Kim"은 정확히 한 번 나와야 합니다'}
    return seoul.count("Kim") == 1 or reason


def _with_kim(draw, names):
    at = draw.choice([0, len(names), *draw.many(range(len(names) + 1), 3)])
    return [[*names[:at], "Kim", *names[at:]]]


def generate(draw):
    count = draw.length(1, 1000) - 1
    return _with_kim(draw, [draw.text(LETTERS, draw.int(1, 20)).title() for _ in range(count)])


def generate_lookalikes(draw):
    names = ["Kims", "Kimberly", "McKim", "kim", "KIM", "Ki", "Kin"]
    return _with_kim(draw, draw.many(names, draw.length(1, 1000) - 1))
