"""The discounts are the example's, and many rentals have a length at which the discount changes."""

from datetime import date, timedelta

from judge.generating.tables.rentals import bad_period_or_fee, has_plans, plans_of, with_other_rates

RATES = {"트럭": [5, 7, 10], "세단": [5, 10, 15]}
LENGTHS = [1, 6, 7, 29, 30, 89, 90]


def set_length(rental, days):
    rental["END_DATE"] = str(date.fromisoformat(rental["START_DATE"]) + timedelta(days - 1))


def finish(draw, cars, rentals, plans):
    """Unrented cars go. That is no rule of the task, so `validate` does not ask for it."""
    plans[:] = plans_of(RATES)
    rented = {rental["CAR_ID"] for rental in rentals}
    cars[:] = [car for car in cars if car["CAR_ID"] in rented]
    for rental in rentals:
        if draw.chance(0.65):
            set_length(rental, draw.choice(LENGTHS))


def validate(cars, rentals, plans):
    if reason := bad_period_or_fee(cars, rentals):
        return reason
    return has_plans("트럭", plans) or {
        "en": "trucks have one rate for each duration, rising with it",
        "ko": "트럭의 할인율은 기간 구분마다 하나씩이고, 기간이 길수록 높아야 합니다",
    }


def generate_equal_costs(draw):
    tables, fee, lengths = draw.input(), 1000 * draw.int(12, 90), draw.sample(LENGTHS, 2)
    for car in tables["CAR_RENTAL_COMPANY_CAR"]:
        car["DAILY_FEE"] = fee
    for rental in tables["CAR_RENTAL_COMPANY_RENTAL_HISTORY"]:
        set_length(rental, draw.choice(lengths))
    return tables


def generate_never_rented(draw):
    tables = draw.input()
    cars = tables["CAR_RENTAL_COMPANY_CAR"]
    cars.append({**cars[0], "CAR_ID": max(car["CAR_ID"] for car in cars) + 1, "CAR_TYPE": "트럭"})
    return tables


def generate_other_rates(draw):
    return with_other_rates(draw, RATES)
