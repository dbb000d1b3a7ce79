"""Every named kind was caught, as the page does not say whether to show a count of 0."""

NAMES = ("BASS", "SNAPPER", "ANCHOVY", "MACKEREL", "TUNA", "SALMON")


def finish(draw, fish, names):
    caught = {row["FISH_TYPE"] for row in fish}
    names[:] = [{"FISH_TYPE": kind, "FISH_NAME": NAMES[kind]} for kind in sorted(caught)]


def validate(fish, names):
    lengths = [row["LENGTH"] for row in fish if row["LENGTH"] is not None]
    if not lengths or min(lengths) <= 10:
        return {
            "en": "LENGTH is NULL or over 10, and not always NULL",
            "ko": "LENGTH는 NULL이거나 10보다 커야 하고, 모두 NULL이면 안 됩니다",
        }
    if len({row["FISH_TYPE"] for row in fish}) < len(names):
        return {"en": "every kind was caught", "ko": "모든 종류가 한 마리 이상 잡혀야 합니다"}
    return True
