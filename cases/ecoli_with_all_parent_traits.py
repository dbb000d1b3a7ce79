"""Rows are numbered in the order of their dates, and many inherit all of a parent's traits."""

from judge.generating.tables.ecoli import child_before_parent, make_family_tree


def finish(draw, ecoli):
    make_family_tree(draw, ecoli)
    oldest_first = sorted(ecoli, key=lambda row: row["ID"])
    for row in oldest_first:
        if row["PARENT_ID"] and draw.chance(0.4):
            row["GENOTYPE"] |= oldest_first[row["PARENT_ID"] - 1]["GENOTYPE"]


def validate(ecoli):
    return child_before_parent(ecoli)
