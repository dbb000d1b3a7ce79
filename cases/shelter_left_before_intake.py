"""An adoption is days before or after the intake, so comparing dates or times is the same."""

from datetime import datetime, timedelta

from judge.generating.tables.shelter import MINUTES_A_DAY, another_animal, make_alike, pairs


def finish(draw, ins, outs):
    for came, left in pairs(ins, outs):
        minutes = draw.int(
            2 * MINUTES_A_DAY, draw.choice([20, 360, 360]) * MINUTES_A_DAY
        ) * draw.choice([-1, -1, 1])
        left["DATETIME"] = str(
            datetime.fromisoformat(came["DATETIME"]) + timedelta(minutes=minutes)
        )
        make_alike(came, left)


def validate(ins, outs):
    return another_animal(ins, outs)


def generate_same_day(draw):
    tables = draw.input()
    for came, left in pairs(tables["ANIMAL_INS"], tables["ANIMAL_OUTS"]):
        time = draw.choice([came["DATETIME"][11:], "09:00:00", "18:00:00"])
        left["DATETIME"] = f"{came['DATETIME'][:10]} {time}"
    return tables
