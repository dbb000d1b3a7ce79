"""Lengths as the page records them, and averages that are just enough or just short."""


def validate(fish):
    lengths = [row["LENGTH"] for row in fish if row["LENGTH"] is not None]
    if not lengths or min(lengths) <= 10:
        return {
            "en": "LENGTH is NULL or over 10, and not always NULL",
            "ko": "LENGTH는 NULL이거나 10보다 커야 하고, 모두 NULL이면 안 됩니다",
        }
    return True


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
