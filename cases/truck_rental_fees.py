"""The discounts are the example's, and many rentals have a length at which the discount changes."""

from datetime import date, timedelta

DURATIONS = ["7일 이상", "30일 이상", "90일 이상"]
RATES = {"트럭": [5, 7, 10], "세단": [5, 10, 15]}
LENGTHS = [1, 6, 7, 29, 30, 89, 90]


def plans_of(rates):
    rows = [(kind, *each) for kind in rates for each in zip(DURATIONS, rates[kind], strict=True)]
    return [
        {"PLAN_ID": number, "CAR_TYPE": kind, "DURATION_TYPE": duration, "DISCOUNT_RATE": rate}
        for number, (kind, duration, rate) in enumerate(rows, 1)
    ]


def has_plans(kind, plans):
    """Tells whether it has one plan for each duration, and the longer has the higher rate."""
    own = [plan for plan in plans if plan["CAR_TYPE"] == kind]
    rates = {plan["DISCOUNT_RATE"]: plan["DURATION_TYPE"] for plan in own}
    return len(own) == len(DURATIONS) and [rates[rate] for rate in sorted(rates)] == DURATIONS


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
    if any(row["END_DATE"] < row["START_DATE"] for row in rentals):
        return {
            "en": "a rental cannot end before it starts",
            "ko": "대여 종료일은 시작일보다 앞설 수 없습니다",
        }
    if any(car["DAILY_FEE"] % 1000 for car in cars):
        return {
            "en": "a daily fee is a multiple of 1,000",
            "ko": "하루 요금은 1,000의 배수여야 합니다",
        }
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
    rates = {kind: sorted(draw.sample(range(3, 21), 3)) for kind in RATES}
    return {**draw.input(), "CAR_RENTAL_COMPANY_DISCOUNT_PLAN": plans_of(rates)}
