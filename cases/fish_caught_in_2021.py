"""There is something to count."""


def validate(fish):
    lengths = [row["LENGTH"] for row in fish if row["LENGTH"] is not None]
    if not lengths or min(lengths) <= 10:
        return {
            "en": "LENGTH is NULL or over 10, and not always NULL",
            "ko": "LENGTH는 NULL이거나 10보다 커야 하고, 모두 NULL이면 안 됩니다",
        }
    if not any(row["TIME"].startswith("2021") for row in fish):
        return {"en": "a fish was caught in 2021", "ko": "2021년에 잡은 물고기가 있어야 합니다"}
    return True
