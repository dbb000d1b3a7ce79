"""Every quarter has a row. Rows are numbered in the order of their dates."""


def _missing_quarters(ecoli):
    found = {(int(row["DIFFERENTIATION_DATE"][5:7]) + 2) // 3 for row in ecoli}
    return sorted({1, 2, 3, 4} - found)


def finish(draw, ecoli):
    for quarter in _missing_quarters(ecoli):
        day = f"{draw.int(2019, 2022)}-{3 * quarter - draw.int(0, 2):02}-{draw.int(1, 28):02}"
        ecoli.append({**draw.choice(ecoli), "DIFFERENTIATION_DATE": day})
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
    if _missing_quarters(ecoli):
        return {"en": "every quarter has a row", "ko": "네 분기 모두에 개체가 있어야 합니다"}
    return True
