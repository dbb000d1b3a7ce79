"""Every named kind was caught, as the page does not say whether to show a count of 0."""

from judge.generating.tables.fish import badly_measured, names_of_the_caught


def finish(draw, fish, names):
    names[:] = names_of_the_caught(fish)


def validate(fish, names):
    if reason := badly_measured(fish):
        return reason
    if len({row["FISH_TYPE"] for row in fish}) < len(names):
        return {"en": "every kind was caught", "ko": "모든 종류가 한 마리 이상 잡혀야 합니다"}
    return True
