"""There is something to count. Rows are numbered in the order of their dates."""

from judge.generating.tables.ecoli import child_before_parent, make_family_tree


def finish(draw, ecoli):
    make_family_tree(draw, ecoli)


def validate(ecoli):
    if reason := child_before_parent(ecoli):
        return reason
    if not any(row["GENOTYPE"] % 8 in (1, 4, 5) for row in ecoli):
        return {
            "en": "at least one row is counted",
            "ko": "조건에 맞는 개체가 하나는 있어야 합니다",
        }
    return True
