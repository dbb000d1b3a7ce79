"""Every quarter has a row. Rows are numbered in the order of their dates."""

from judge.generating.tables.ecoli import child_before_parent, make_family_tree


def _missing_quarters(ecoli):
    found = {(int(row["DIFFERENTIATION_DATE"][5:7]) + 2) // 3 for row in ecoli}
    return sorted({1, 2, 3, 4} - found)


def finish(draw, ecoli):
    for quarter in _missing_quarters(ecoli):
        day = f"{draw.int(2019, 2022)}-{3 * quarter - draw.int(0, 2):02}-{draw.int(1, 28):02}"
        ecoli.append({**draw.choice(ecoli), "DIFFERENTIATION_DATE": day})
    make_family_tree(draw, ecoli)


def validate(ecoli):
    if reason := child_before_parent(ecoli):
        return reason
    if _missing_quarters(ecoli):
        return {"en": "every quarter has a row", "ko": "네 분기 모두에 개체가 있어야 합니다"}
    return True
