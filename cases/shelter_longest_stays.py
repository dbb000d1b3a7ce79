"""The two longest stays are the same whether days, seconds or `OUT - IN` measure them.

MySQL subtracts two times as numbers such as 20170110104400. The site very probably accepts that,
so only the strict test over New Year tells it from a real length of time.
"""

from datetime import datetime, timedelta

from judge.generating.tables.shelter import (
    MINUTES_A_DAY,
    another_animal,
    left_too_soon,
    make_alike,
    pairs,
)

LEAD = timedelta(days=2)


def moment(row):
    return datetime.fromisoformat(row["DATETIME"])


def stay(pair):
    came, left = pair
    return moment(left) - moment(came)


def stay_in_digits(pair):
    came, left = (int(moment(row).strftime("%Y%m%d")) for row in pair)
    return left - came


def leads(pair, other):
    return stay(pair) >= stay(other) + LEAD and stay_in_digits(pair) > stay_in_digits(other)


def finish(draw, ins, outs):
    both = pairs(ins, outs)
    for came, left in both:
        left["DATETIME"] = str(
            moment(came) + timedelta(minutes=draw.int(MINUTES_A_DAY, 400 * MINUTES_A_DAY))
        )
        make_alike(came, left)
    both.sort(key=stay)
    for place in range(len(both))[-2:]:
        left = both[place][1]
        while not all(leads(both[place], other) for other in both[:place]):
            left["DATETIME"] = str(moment(left) + timedelta(weeks=1))


def validate(ins, outs):
    if len(outs) < 2:
        return {
            "en": "at least two animals were adopted",
            "ko": "입양 간 동물이 두 마리 이상이어야 합니다",
        }
    if reason := another_animal(ins, outs) or left_too_soon(ins, outs):
        return reason
    stays = sorted(map(stay, pairs(ins, outs)))[-3:]
    if any(stays[at] - stays[at - 1] < LEAD for at in range(1, len(stays))):
        return {
            "en": "each of the two longest stays differs from every other by at least two days",
            "ko": "가장 긴 두 보호 기간은 다른 보호 기간과 이틀 이상 차이 나야 합니다",
        }
    return True


def generate_new_year(draw):
    """The shortest stay is the only one that ends in another year."""
    tables = draw.input()
    for place, (came, left) in enumerate(pairs(tables["ANIMAL_INS"], tables["ANIMAL_OUTS"])):
        start = datetime(2015, 1 if place else 12, draw.int(20, 31), 12)
        came["DATETIME"] = str(start)
        left["DATETIME"] = str(start + timedelta(days=14 + 3 * place))
    return tables
