"""Every type has a car that counts, as the task does not say whether to list a count of 0."""

SEATS = ["통풍시트", "열선시트", "가죽시트"]


def uncounted(cars):
    """Returns a car of each type that has none of the seats."""
    counted = {car["CAR_TYPE"] for car in cars if any(seat in car["OPTIONS"] for seat in SEATS)}
    return list({car["CAR_TYPE"]: car for car in cars if car["CAR_TYPE"] not in counted}.values())


def finish(draw, cars):
    for car in uncounted(cars):
        car["OPTIONS"] += "," + draw.choice(SEATS)


def validate(cars):
    return not uncounted(cars) or {
        "en": "every type has a car with one of the three options",
        "ko": "차종마다 세 옵션 중 하나를 갖춘 자동차가 있어야 합니다",
    }
