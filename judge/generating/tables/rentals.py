"""The rental company's cars, rentals and discount plans."""

from collections.abc import Iterable
from datetime import date, timedelta

from judge.generating.draw import Draw
from judge.generating.tables import Reason, Row

DURATIONS = ["7일 이상", "30일 이상", "90일 이상"]


def plans_of(rates: dict[str, list[int]]) -> list[Row]:
    rows = [(kind, *each) for kind in rates for each in zip(DURATIONS, rates[kind], strict=True)]
    return [
        {"PLAN_ID": number, "CAR_TYPE": kind, "DURATION_TYPE": duration, "DISCOUNT_RATE": rate}
        for number, (kind, duration, rate) in enumerate(rows, 1)
    ]


def has_plans(kind: str, plans: list[Row]) -> bool:
    """Tells whether it has one plan for each duration, and the longer has the higher rate."""
    own = [plan for plan in plans if plan["CAR_TYPE"] == kind]
    rates = {plan["DISCOUNT_RATE"]: plan["DURATION_TYPE"] for plan in own}
    return len(own) == len(DURATIONS) and [rates[rate] for rate in sorted(rates)] == DURATIONS


def with_other_rates(draw: Draw, kinds: Iterable[str]) -> dict[str, list[Row]]:
    rates = {kind: sorted(draw.sample(range(3, 21), 3)) for kind in kinds}
    return {**draw.input(), "CAR_RENTAL_COMPANY_DISCOUNT_PLAN": plans_of(rates)}


def set_length(rental: Row, days: int) -> None:
    rental["END_DATE"] = str(date.fromisoformat(rental["START_DATE"]) + timedelta(days - 1))


def bad_period(rentals: list[Row]) -> Reason | None:
    if any(row["END_DATE"] < row["START_DATE"] for row in rentals):
        return {
            "en": "a rental cannot end before it starts",
            "ko": "대여 종료일은 시작일보다 앞설 수 없습니다",
        }
    return None


def bad_period_or_fee(cars: list[Row], rentals: list[Row]) -> Reason | None:
    if reason := bad_period(rentals):
        return reason
    if any(car["DAILY_FEE"] % 1000 for car in cars):
        return {
            "en": "a daily fee is a multiple of 1,000",
            "ko": "하루 요금은 1,000의 배수여야 합니다",
        }
    return None
