"""ECOLI_DATA."""

from judge.generating.draw import Draw
from judge.generating.tables import Reason, Row


def make_family_tree(draw: Draw, ecoli: list[Row], *, is_deep: bool = False) -> None:
    """Numbers the rows in the order of their dates, gives most a parent, and shuffles them."""
    dates = sorted(row["DIFFERENTIATION_DATE"] for row in ecoli)
    for number, row in enumerate(ecoli, 1):
        has_parent = number > 1 and draw.chance(0.88 if is_deep else 0.8)
        parent = draw.int(number // 2 if is_deep else 1, number - 1) if has_parent else None
        row.update(ID=number, PARENT_ID=parent, DIFFERENTIATION_DATE=dates[number - 1])
    ecoli[:] = draw.shuffled(ecoli)


def child_before_parent(ecoli: list[Row]) -> Reason | None:
    if any(row["PARENT_ID"] is not None and row["PARENT_ID"] >= row["ID"] for row in ecoli):
        return {
            "en": "a parent has a lower ID than its children",
            "ko": "부모는 자식보다 ID가 작아야 합니다",
        }
    return None
