"""There is always someone to count."""


def finish(draw, users):
    draw.choice(users)["AGE"] = None


def validate(users):
    if all(row["AGE"] is not None for row in users):
        return {
            "en": "at least one member's age is not known",
            "ko": "나이를 모르는 회원이 한 명 이상 있어야 합니다",
        }
    return True
