"""A developer's skills differ, and come before any NULL."""

SKILLS = ("SKILL_1", "SKILL_2", "SKILL_3")


def _tidied(row):
    known = dict.fromkeys(row[column] for column in SKILLS if row[column] is not None)
    return {**row, **dict(zip(SKILLS, [*known, None, None, None], strict=False))}


def finish(draw, developers):
    developers[:] = map(_tidied, developers)


def validate(developers):
    if any(row != _tidied(row) for row in developers):
        return {
            "en": "skills are filled in from SKILL_1, with no repeats",
            "ko": "기술은 SKILL_1부터 겹치지 않게 채워야 합니다",
        }
    return True
