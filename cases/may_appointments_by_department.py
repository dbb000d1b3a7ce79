"""The task does not say whether to count a cancelled appointment or to list a count of 0.

So May has none that is cancelled, and has one for every department.
"""


def is_in_may(row):
    return row["APNT_YMD"].startswith("2022-05")


def idle(rows):
    """Returns a row of each department that has none in May."""
    busy = {row["MCDP_CD"] for row in rows if is_in_may(row)}
    return list({row["MCDP_CD"]: row for row in rows if row["MCDP_CD"] not in busy}.values())


def finish(draw, rows):
    for row in idle(rows):
        row["APNT_YMD"] = f"2022-05-{draw.int(1, 31):02}"
    for row in rows:
        row["APNT_YMD"] = (
            f"{row['APNT_YMD'][:10]} {draw.int(8, 17):02}:{draw.choice(['00', '30'])}:00"
        )
        if row["APNT_CNCL_YN"] == "Y" and is_in_may(row):
            row["APNT_CNCL_YN"] = "N"
        row["APNT_CNCL_YMD"] = row["APNT_YMD"][:10] if row["APNT_CNCL_YN"] == "Y" else None


def validate(rows):
    if idle(rows):
        return {
            "en": "every department has an appointment in May 2022",
            "ko": "진료과마다 2022년 5월의 예약이 있어야 합니다",
        }
    if any(row["APNT_CNCL_YN"] == "Y" or row["APNT_CNCL_YMD"] for row in rows if is_in_may(row)):
        return {
            "en": "no appointment in May 2022 is cancelled",
            "ko": "2022년 5월의 예약은 취소되지 않아야 합니다",
        }
    if not all("08:00" <= row["APNT_YMD"][11:16] <= "17:30" for row in rows):
        return {
            "en": "an appointment is from 08:00 to 17:30",
            "ko": "예약 시각은 08:00부터 17:30까지여야 합니다",
        }
    return True


def generate_other_years(draw):
    rows = draw.input()["APPOINTMENT"]
    old = {**draw.choice(rows), "APNT_YMD": f"2021-05-{draw.int(1, 31):02} 10:30:00"}
    old.update(APNT_NO=max(row["APNT_NO"] for row in rows) + 1, PT_NO="PT21000001")
    old.update(APNT_CNCL_YN="N", APNT_CNCL_YMD=None)
    return {"APPOINTMENT": [*rows, old]}
