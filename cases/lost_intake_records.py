"""An animal that is in both tables is the same in each."""


def finish(draw, ins, outs):
    came = {row["ANIMAL_ID"]: row for row in ins}
    for row in outs:
        if before := came.get(row["ANIMAL_ID"]):
            row.update(ANIMAL_TYPE=before["ANIMAL_TYPE"], NAME=before["NAME"])


def validate(ins, outs):
    came = {row["ANIMAL_ID"]: row for row in ins}
    for row in outs:
        before = came.get(row["ANIMAL_ID"])
        if before and (before["ANIMAL_TYPE"], before["NAME"]) != (row["ANIMAL_TYPE"], row["NAME"]):
            return {
                "en": "an animal has the same type and name in both tables",
                "ko": "같은 동물은 두 테이블에서 종류와 이름이 같아야 합니다",
            }
        if before and before["DATETIME"] >= row["DATETIME"]:
            return {"en": "an animal leaves after it came", "ko": "입양은 들어온 뒤여야 합니다"}
    return True
