"""Many rentals last about 30 days."""

from datetime import date, timedelta


def set_length(rental, days):
    rental["END_DATE"] = str(date.fromisoformat(rental["START_DATE"]) + timedelta(days - 1))


def finish(draw, rentals):
    for rental in rentals:
        if draw.chance(0.6):
            set_length(rental, draw.choice([30, 30, 29, 29, 28, 31]))


def validate(rentals):
    if any(row["END_DATE"] < row["START_DATE"] for row in rentals):
        return {
            "en": "a rental cannot end before it starts",
            "ko": "대여 종료일은 시작일보다 앞설 수 없습니다",
        }
    return True


def generate_other_years(draw):
    tables = draw.input()
    rental = draw.choice(tables["CAR_RENTAL_COMPANY_RENTAL_HISTORY"])
    rental["START_DATE"] = f"{draw.choice([2021, 2023])}-09-{draw.int(1, 30):02}"
    set_length(rental, draw.int(1, 40))
    return tables
