"""Each kind has one longest fish, which was measured."""

from judge.generating.tables.fish import NAMES, badly_measured, names_of_the_caught


def finish(draw, fish, names):
    names[:] = names_of_the_caught(fish)
    for name in names:
        longest = _longest(fish, name["FISH_TYPE"])
        if longest[0]["LENGTH"] is None:
            longest[0]["LENGTH"] = draw.int(11, 80)
        elif longest[1:]:
            longest[0]["LENGTH"] += draw.int(1, 9)


def _longest(fish, kind):
    alike = [row for row in fish if row["FISH_TYPE"] == kind]
    most = max(row["LENGTH"] or 0 for row in alike)
    return [row for row in alike if (row["LENGTH"] or 0) == most]


def validate(fish, names):
    if reason := badly_measured(fish):
        return reason
    for kind in {row["FISH_TYPE"] for row in fish}:
        longest = _longest(fish, kind)
        if longest[1:] or longest[0]["LENGTH"] is None:
            return {
                "en": "each kind has one longest fish, of over 10 cm",
                "ko": "종류마다 가장 긴 물고기는 한 마리이고 10cm보다 길어야 합니다",
            }
    return True


def generate_uncaught_kind(draw):
    tables = draw.input()
    tables["FISH_NAME_INFO"].append({"FISH_TYPE": len(NAMES), "FISH_NAME": "CARP"})
    return tables
