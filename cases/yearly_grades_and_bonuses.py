"""Every employee has a score for each half of 2022."""

DEPARTMENTS = {
    "D0001": ("법무팀", "Law Dep"),
    "D0002": ("인사팀", "Human resources"),
    "D0003": ("총무팀", "General Affairs"),
}


def _grades(draw, employees, totals):
    rows = []
    for employee in employees:
        total = draw.choice(totals)
        high = draw.int((total + 1) // 2, min(100, total // 2 + 10))
        for half, score in enumerate(draw.shuffled([high, total - high]), 1):
            rows.append(
                {"EMP_NO": employee["EMP_NO"], "YEAR": 2022, "HALF_YEAR": half, "SCORE": score}
            )
    return draw.shuffled(rows)


def finish(draw, departments, employees, grades):
    staffed = {row["DEPT_ID"] for row in employees}
    departments[:] = [row for row in departments if row["DEPT_ID"] in staffed]
    for row in departments:
        row["DEPT_NAME_KR"], row["DEPT_NAME_EN"] = DEPARTMENTS[row["DEPT_ID"]]
    for row in employees:
        row["HIRE_DATE"] = row["EMP_NO"][:4] + "-03-01"
    grades[:] = _grades(draw, employees, range(144, 201))


def validate(departments, employees, grades):
    halves = [(row["YEAR"], row["HALF_YEAR"]) for row in grades]
    if sorted(halves) != sorted([(2022, 1), (2022, 2)] * len(employees)):
        return {
            "en": "every employee has a score for each half of 2022",
            "ko": "사원마다 2022년 두 반기의 점수가 하나씩 있어야 합니다",
        }
    return True


def generate_at_the_limits(draw):
    tables = draw.input()
    totals = [2 * limit - short for limit in (80, 90, 96) for short in (0, 1, 2)]
    tables["HR_GRADE"] = _grades(draw, tables["HR_EMPLOYEES"], totals)
    return tables


def generate_empty_department(draw):
    tables = draw.input()
    empty = {"DEPT_ID": "D0004", "DEPT_NAME_KR": "영업팀", "DEPT_NAME_EN": "Sales"}
    tables["HR_DEPARTMENT"].append({**tables["HR_DEPARTMENT"][0], **empty})
    return tables
