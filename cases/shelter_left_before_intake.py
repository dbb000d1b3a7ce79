"""An adoption is days before or after the intake, so comparing dates or times is the same."""

from datetime import datetime, timedelta

DAY = 24 * 60


def pairs(ins, outs):
    came = {row["ANIMAL_ID"]: row for row in ins}
    return [(came[row["ANIMAL_ID"]], row) for row in outs]


def finish(draw, ins, outs):
    for came, left in pairs(ins, outs):
        minutes = draw.int(2 * DAY, draw.choice([20, 360, 360]) * DAY) * draw.choice([-1, -1, 1])
        left["DATETIME"] = str(
            datetime.fromisoformat(came["DATETIME"]) + timedelta(minutes=minutes)
        )
        left.update(ANIMAL_TYPE=came["ANIMAL_TYPE"], NAME=came["NAME"])
        left["SEX_UPON_OUTCOME"] = came["SEX_UPON_INTAKE"]


def validate(ins, outs):
    for came, left in pairs(ins, outs):
        if (came["ANIMAL_TYPE"], came["NAME"]) != (left["ANIMAL_TYPE"], left["NAME"]):
            return {
                "en": "an animal has the same type and name in both tables",
                "ko": "같은 동물은 두 테이블에서 종류와 이름이 같아야 합니다",
            }
    return True


def generate_same_day(draw):
    tables = draw.input()
    for came, left in pairs(tables["ANIMAL_INS"], tables["ANIMAL_OUTS"]):
        time = draw.choice([came["DATETIME"][11:], "09:00:00", "18:00:00"])
        left["DATETIME"] = f"{came['DATETIME'][:10]} {time}"
    return tables
