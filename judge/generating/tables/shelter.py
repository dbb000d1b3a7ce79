"""ANIMAL_INS and ANIMAL_OUTS."""

from judge.generating.tables import Reason, Row

MINUTES_A_DAY = 24 * 60


def pairs(ins: list[Row], outs: list[Row]) -> list[tuple[Row, Row]]:
    """Returns each adopted animal's two rows."""
    came = {row["ANIMAL_ID"]: row for row in ins}
    return [(came[row["ANIMAL_ID"]], row) for row in outs]


def make_alike(came: Row, left: Row) -> None:
    left.update(ANIMAL_TYPE=came["ANIMAL_TYPE"], NAME=came["NAME"])
    left["SEX_UPON_OUTCOME"] = came["SEX_UPON_INTAKE"]


def another_animal(ins: list[Row], outs: list[Row]) -> Reason | None:
    if any(
        came[key] != left[key] for came, left in pairs(ins, outs) for key in ("ANIMAL_TYPE", "NAME")
    ):
        return {
            "en": "an animal has the same type and name in both tables",
            "ko": "같은 동물은 두 테이블에서 종류와 이름이 같아야 합니다",
        }
    return None


def left_too_soon(ins: list[Row], outs: list[Row]) -> Reason | None:
    if any(came["DATETIME"] >= left["DATETIME"] for came, left in pairs(ins, outs)):
        return {"en": "an animal leaves after it came", "ko": "입양은 들어온 뒤여야 합니다"}
    return None
