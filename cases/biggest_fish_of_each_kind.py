"""Each kind has one longest fish, which was measured."""

NAMES = ("BASS", "SNAPPER", "ANCHOVY", "MACKEREL", "TUNA", "SALMON")


def finish(draw, fish, names):
    caught = {row["FISH_TYPE"] for row in fish}
    names[:] = [{"FISH_TYPE": kind, "FISH_NAME": NAMES[kind]} for kind in sorted(caught)]
    for kind in sorted(caught):
        longest = _longest(fish, kind)
        if longest[0]["LENGTH"] is None:
            longest[0]["LENGTH"] = draw.int(11, 80)
        elif longest[1:]:
            longest[0]["LENGTH"] += draw.int(1, 9)


def _longest(fish, kind):
    alike = [row for row in fish if row["FISH_TYPE"] == kind]
    most = max(row["LENGTH"] or 0 for row in alike)
    return [row for row in alike if (row["LENGTH"] or 0) == most]


def validate(fish, names):
    lengths = [row["LENGTH"] for row in fish if row["LENGTH"] is not None]
    if not lengths or min(lengths) <= 10:
        return {
            "en": "LENGTH is NULL or over 10, and not always NULL",
            "ko": "LENGTH는 NULL이거나 10보다 커야 하고, 모두 NULL이면 안 됩니다",
        }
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
