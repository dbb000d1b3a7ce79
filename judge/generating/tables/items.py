"""ITEM_INFO and ITEM_TREE."""

from judge.generating.draw import Draw
from judge.generating.tables import Reason, Row


def make_forest(draw: Draw, items: list[Row], tree: list[Row]) -> None:
    parents = [draw.int(0, n - 1) if n and draw.chance(0.85) else None for n in range(len(items))]
    first = 0 if 0 in parents else 1  # IFNULL(PARENT_ITEM_ID, 0) is right on the example.
    tree.clear()
    for number, (item, parent) in enumerate(zip(items, parents, strict=True), first):
        item["ITEM_ID"] = number
        tree.append(
            {"ITEM_ID": number, "PARENT_ITEM_ID": None if parent is None else parent + first}
        )
    items[:], tree[:] = draw.shuffled(items), draw.shuffled(tree)


def no_forest(items: list[Row], tree: list[Row]) -> Reason | None:
    parents = {row["ITEM_ID"]: row["PARENT_ITEM_ID"] for row in tree}
    if len(parents) != len(items):
        return {
            "en": "every item has a row in ITEM_TREE",
            "ko": "모든 아이템이 ITEM_TREE에 있어야 합니다",
        }
    above = set(parents)
    for _ in parents:
        above = {parents[item] for item in above} - {None}
    if above:
        return {
            "en": "upgrades never go round in a circle",
            "ko": "업그레이드가 순환하면 안 됩니다",
        }
    return None


def renumbered(draw: Draw) -> dict[str, list[Row]]:
    tables = draw.input()
    old = [item["ITEM_ID"] for item in tables["ITEM_INFO"]]
    new = dict(zip(old, draw.sample(range(len(old) + 1), len(old)), strict=True))
    for row in tables["ITEM_INFO"] + tables["ITEM_TREE"]:
        row["ITEM_ID"] = new[row["ITEM_ID"]]
    for row in tables["ITEM_TREE"]:
        row["PARENT_ITEM_ID"] = new.get(row["PARENT_ITEM_ID"])
    return tables
