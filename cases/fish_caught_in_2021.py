"""There is something to count."""

from judge.generating.tables.fish import badly_measured


def validate(fish):
    if reason := badly_measured(fish):
        return reason
    if not any(row["TIME"].startswith("2021") for row in fish):
        return {"en": "a fish was caught in 2021", "ko": "2021년에 잡은 물고기가 있어야 합니다"}
    return True
