"""An animal is the same in both tables, except that it may have been neutered."""

from datetime import datetime, timedelta

from judge.generating.tables.shelter import (
    MINUTES_A_DAY,
    another_animal,
    left_too_soon,
    make_alike,
    pairs,
)

NEUTERED = {"Intact Male": "Neutered Male", "Intact Female": "Spayed Female"}


def finish(draw, ins, outs):
    for came, left in pairs(ins, outs):
        stay = timedelta(minutes=draw.int(2 * MINUTES_A_DAY, 360 * MINUTES_A_DAY))
        left["DATETIME"] = str(datetime.fromisoformat(came["DATETIME"]) + stay)
        make_alike(came, left)
        sex = came["SEX_UPON_INTAKE"]
        left["SEX_UPON_OUTCOME"] = NEUTERED.get(sex, sex) if draw.chance(0.75) else sex


def validate(ins, outs):
    if reason := another_animal(ins, outs) or left_too_soon(ins, outs):
        return reason
    for came, left in pairs(ins, outs):
        sex = came["SEX_UPON_INTAKE"]
        if left["SEX_UPON_OUTCOME"] not in (sex, NEUTERED.get(sex)):
            return {
                "en": "an animal's sex changes only by being neutered",
                "ko": "성별은 중성화로만 바뀔 수 있습니다",
            }
    return True
