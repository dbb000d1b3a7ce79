"""The kinds are the example's, and both of those that are asked for were caught."""

from judge.generating.tables.fish import badly_measured

NAMES = ("BASS", "SNAPPER", "ANCHOVY")


def finish(draw, fish, names):
    names[:] = [{"FISH_TYPE": kind, "FISH_NAME": name} for kind, name in enumerate(NAMES)]
    for row in fish:
        row["FISH_TYPE"] = draw.int(0, len(NAMES) - 1)


def validate(fish, names):
    if reason := badly_measured(fish):
        return reason
    caught = {row["FISH_TYPE"] for row in fish}
    if not {"BASS", "SNAPPER"} <= {row["FISH_NAME"] for row in names if row["FISH_TYPE"] in caught}:
        return {
            "en": "a BASS and a SNAPPER were caught",
            "ko": "BASS와 SNAPPER가 한 마리씩은 잡혀야 합니다",
        }
    return True


def generate_other_numbers(draw):
    tables = draw.input()
    new = draw.sample(range(6), len(NAMES))
    for row in tables["FISH_INFO"] + tables["FISH_NAME_INFO"]:
        row["FISH_TYPE"] = new[row["FISH_TYPE"]]
    return tables
