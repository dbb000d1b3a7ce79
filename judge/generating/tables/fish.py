"""FISH_INFO and FISH_NAME_INFO."""

from judge.generating.tables import Reason, Row

NAMES = ("BASS", "SNAPPER", "ANCHOVY", "MACKEREL", "TUNA", "SALMON")


def names_of_the_caught(fish: list[Row]) -> list[Row]:
    caught = {row["FISH_TYPE"] for row in fish}
    return [{"FISH_TYPE": kind, "FISH_NAME": NAMES[kind]} for kind in sorted(caught)]


def badly_measured(fish: list[Row]) -> Reason | None:
    lengths = [row["LENGTH"] for row in fish if row["LENGTH"] is not None]
    if not lengths or min(lengths) <= 10:
        return {
            "en": "LENGTH is NULL or over 10, and not always NULL",
            "ko": "LENGTH는 NULL이거나 10보다 커야 하고, 모두 NULL이면 안 됩니다",
        }
    return None
