def validate(lottos, win_nums):
    return all(lottos.count(number) == 1 for number in lottos if number) or {
        "en": "only 0 may repeat in lottos",
        "ko": "lottos에는 0만 여러 번 나올 수 있습니다",
    }


def _ticket(draw, matches, zeros):
    numbers = draw.sample(range(1, 46), 12)
    lottos = numbers[:matches] + [0] * zeros + numbers[6 + matches + zeros :]
    return [draw.shuffled(lottos), numbers[:6]]


def generate(draw):
    return _ticket(draw, *draw.choice([(m, z) for m in range(7) for z in range(7 - m)]))


def generate_losing(draw):
    return _ticket(draw, draw.choice([0, 0, 1]), draw.choice([0, 0, 1, 2]))
