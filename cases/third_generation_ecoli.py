"""Rows are numbered in the order of their dates, so a parent comes before its children."""


def finish(draw, ecoli):
    dates = sorted(row["DIFFERENTIATION_DATE"] for row in ecoli)
    for number, row in enumerate(ecoli, 1):
        parent = draw.int(number // 2, number - 1) if number > 1 and draw.chance(0.88) else None
        row.update(ID=number, PARENT_ID=parent, DIFFERENTIATION_DATE=dates[number - 1])
    ecoli[:] = draw.shuffled(ecoli)


def validate(ecoli):
    if any(row["PARENT_ID"] is not None and row["PARENT_ID"] >= row["ID"] for row in ecoli):
        return {
            "en": "a parent has a lower ID than its children",
            "ko": "부모는 자식보다 ID가 작아야 합니다",
        }
    return True
