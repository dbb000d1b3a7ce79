"""Lengths as the page records them, and averages that are just enough or just short."""

from judge.generating.tables.fish import badly_measured


def validate(fish):
    return badly_measured(fish)


def generate_near_33(draw):
    tables = draw.input()
    fish = tables["FISH_INFO"]
    for kind in sorted({row["FISH_TYPE"] for row in fish}):
        first, *rest = [row for row in fish if row["FISH_TYPE"] == kind]
        if rest and draw.chance(0.5):
            rest[0]["LENGTH"] = None
        needed = 33 + sum(33 - (row["LENGTH"] or 10) for row in rest)
        first["LENGTH"] = max(11, min(needed + draw.choice([0, 0, -1, 1]), 120))
    return tables
