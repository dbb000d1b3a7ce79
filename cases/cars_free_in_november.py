"""The discounts are the example's, and rentals lie before November or meet it in each way."""

from datetime import date, timedelta

from judge.generating.tables.rentals import bad_period_or_fee, has_plans, plans_of, with_other_rates

RATES = {"트럭": [5, 7, 10], "세단": [5, 10, 15], "SUV": [3, 8, 12]}
#: The 30 days cost 1,242,000 won at either fee.
EQUAL_FEES = {"세단": 46000, "SUV": 45000}


def period(first, last):
    """Days are numbered as in November: 0 is 31 October, and 31 is 1 December."""
    start, end = (str(date(2022, 10, 31) + timedelta(day)) for day in (first, last))
    return {"START_DATE": start, "END_DATE": end}


def any_period(draw):
    before, inside, after = -draw.int(0, 40), draw.int(2, 30), draw.int(31, 60)
    if draw.chance(0.3):
        across = (before, after)
        return period(
            *draw.choice(
                [
                    (before, inside),
                    (before, 2),
                    (1, inside),
                    (inside, inside),
                    (inside, after),
                    (30, after),
                    across,
                    across,
                ]
            )
        )
    return period(before - draw.int(0, 20), draw.choice([before, before, 0]))


def rent(car, rentals, days):
    number = max(row["HISTORY_ID"] for row in rentals) + 1
    rentals.append({"HISTORY_ID": number, "CAR_ID": car["CAR_ID"], **days})


def finish(draw, cars, rentals, plans):
    """Every car gets a rental. That is no rule of the task, so `validate` does not ask for it."""
    plans[:] = plans_of(RATES)
    for rental in rentals:
        rental.update(any_period(draw))
    rented = {rental["CAR_ID"] for rental in rentals}
    for car in cars:
        if car["CAR_ID"] not in rented:
            rent(car, rentals, any_period(draw))


def validate(cars, rentals, plans):
    if reason := bad_period_or_fee(cars, rentals):
        return reason
    if not all(
        has_plans(kind, plans) for kind in {car["CAR_TYPE"] for car in cars} & {"세단", "SUV"}
    ):
        return {
            "en": "sedans and SUVs have one rate for each duration, rising with it",
            "ko": "세단과 SUV의 할인율은 기간 구분마다 하나씩이고, 기간이 길수록 높아야 합니다",
        }
    return True


def generate_equal_costs(draw):
    tables = draw.input()
    for car in tables["CAR_RENTAL_COMPANY_CAR"]:
        car["CAR_TYPE"] = draw.choice(list(EQUAL_FEES))
        car["DAILY_FEE"] = EQUAL_FEES[car["CAR_TYPE"]]
    return tables


def with_a_new_car(draw, *periods):
    """Adds a car that is in the answer unless one of these periods keeps it out."""
    tables = draw.input()
    cars = tables["CAR_RENTAL_COMPANY_CAR"]
    car = {**cars[0], "CAR_ID": max(row["CAR_ID"] for row in cars) + 1}
    car.update(CAR_TYPE=draw.choice(["세단", "SUV"]), DAILY_FEE=1000 * draw.int(20, 70))
    cars.append(car)
    for days in periods:
        rent(car, tables["CAR_RENTAL_COMPANY_RENTAL_HISTORY"], days)
    return tables


def generate_never_rented(draw):
    return with_a_new_car(draw)


def generate_december(draw):
    return with_a_new_car(draw, period(draw.choice([31, 31, 40]), draw.int(40, 60)))


def generate_first_day(draw):
    return with_a_new_car(draw, period(-draw.int(0, 20), 1))


def generate_other_rates(draw):
    return with_other_rates(draw, RATES)
