"""There is a name to count."""


def validate(ins):
    return any(row["NAME"] for row in ins) or {
        "en": "at least one animal has a name",
        "ko": "이름이 있는 동물이 한 마리 이상 있어야 합니다",
    }
