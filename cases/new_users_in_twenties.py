"""There is always someone to count."""


def counts(row):
    return row["JOINED"].startswith("2021") and 20 <= (row["AGE"] or 0) <= 29


def validate(users):
    if not any(map(counts, users)):
        return {
            "en": "at least one member joined in 2021 and is aged from 20 to 29",
            "ko": "2021년에 가입한 20대 회원이 한 명 이상 있어야 합니다",
        }
    return True
