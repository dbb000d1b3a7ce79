"""The rows fall into four equal parts, and no size is in two of them."""

from judge.generating.tables.ecoli import child_before_parent, make_family_tree

#: With more, a PERCENT_RANK can fall between the page's 25% and 26%.
MOST_SCORED_ROWS = 24


def finish(draw, ecoli):
    del ecoli[MOST_SCORED_ROWS:]
    while len(ecoli) % 4:
        ecoli.append({**draw.choice(ecoli), "SIZE_OF_COLONY": draw.int(1, 120)})
    for place, row in enumerate(sorted(ecoli, key=lambda row: row["SIZE_OF_COLONY"])):
        row["SIZE_OF_COLONY"] += 4 * place // len(ecoli)
    make_family_tree(draw, ecoli)


def validate(ecoli):
    if reason := child_before_parent(ecoli):
        return reason
    sizes, part = sorted(row["SIZE_OF_COLONY"] for row in ecoli), len(ecoli) // 4
    if len(sizes) % 4:
        return {
            "en": "the number of rows is a multiple of 4",
            "ko": "행의 수는 4의 배수여야 합니다",
        }
    if part and any(sizes[n * part - 1] == sizes[n * part] for n in (1, 2, 3)):
        return {
            "en": "equal sizes fall in the same part",
            "ko": "크기가 같은 개체는 같은 묶음에 들어가야 합니다",
        }
    return True


def generate_hundred(draw):
    first = min(draw.input()["ECOLI_DATA"], key=lambda row: row["ID"])
    sizes = enumerate(draw.sample(range(1, 1000), 100), 1)
    return {"ECOLI_DATA": [{**first, "ID": n, "SIZE_OF_COLONY": size} for n, size in sizes]}


def generate_gaps(draw):
    tables, step = draw.input(), draw.int(2, 5)
    for row in tables["ECOLI_DATA"]:
        row.update(ID=row["ID"] * step, PARENT_ID=row["PARENT_ID"] and row["PARENT_ID"] * step)
    return tables
