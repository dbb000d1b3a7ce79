"""There is something to count. Rows are numbered in the order of their dates."""


def finish(draw, ecoli):
    dates = sorted(row["DIFFERENTIATION_DATE"] for row in ecoli)
    for number, row in enumerate(ecoli, 1):
        parent = draw.int(1, number - 1) if number > 1 and draw.chance(0.8) else None
        row.update(ID=number, PARENT_ID=parent, DIFFERENTIATION_DATE=dates[number - 1])
    ecoli[:] = draw.shuffled(ecoli)


def validate(ecoli):
    if any(row["PARENT_ID"] is not None and row["PARENT_ID"] >= row["ID"] for row in ecoli):
        return {
            "en": "a parent has a lower ID than its children",
            "ko": "부모는 자식보다 ID가 작아야 합니다",
        }
    if not any(row["GENOTYPE"] % 8 in (1, 4, 5) for row in ecoli):
        return {
            "en": "at least one row is counted",
            "ko": "조건에 맞는 개체가 하나는 있어야 합니다",
        }
    return True
