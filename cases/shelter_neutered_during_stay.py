"""An animal is the same in both tables, except that it may have been neutered."""

from datetime import datetime, timedelta

DAY = 24 * 60
NEUTERED = {"Intact Male": "Neutered Male", "Intact Female": "Spayed Female"}


def pairs(ins, outs):
    came = {row["ANIMAL_ID"]: row for row in ins}
    return [(came[row["ANIMAL_ID"]], row) for row in outs]


def finish(draw, ins, outs):
    for came, left in pairs(ins, outs):
        stay = timedelta(minutes=draw.int(2 * DAY, 360 * DAY))
        left["DATETIME"] = str(datetime.fromisoformat(came["DATETIME"]) + stay)
        left.update(ANIMAL_TYPE=came["ANIMAL_TYPE"], NAME=came["NAME"])
        sex = came["SEX_UPON_INTAKE"]
        left["SEX_UPON_OUTCOME"] = NEUTERED.get(sex, sex) if draw.chance(0.75) else sex


def validate(ins, outs):
    for came, left in pairs(ins, outs):
        if (came["ANIMAL_TYPE"], came["NAME"]) != (left["ANIMAL_TYPE"], left["NAME"]):
            return {
                "en": "an animal has the same type and name in both tables",
                "ko": "같은 동물은 두 테이블에서 종류와 이름이 같아야 합니다",
            }
        if came["DATETIME"] >= left["DATETIME"]:
            return {"en": "an animal leaves after it came", "ko": "입양은 들어온 뒤여야 합니다"}
        sex = came["SEX_UPON_INTAKE"]
        if left["SEX_UPON_OUTCOME"] not in (sex, NEUTERED.get(sex)):
            return {
                "en": "an animal's sex changes only by being neutered",
                "ko": "성별은 중성화로만 바뀔 수 있습니다",
            }
    return True
