"""There is an SUV, so that the mean exists."""


def validate(cars):
    return any(car["CAR_TYPE"] == "SUV" for car in cars) or {
        "en": "there is at least one SUV",
        "ko": "SUV가 한 대 이상 있어야 합니다",
    }


def generate_rounding(draw):
    """The number of SUVs does not divide 1,000."""
    kinds = ["SUV"] * draw.choice([3, 3, 6, 7]) + ["세단"] * draw.int(0, 2)
    cars = [
        {
            "CAR_ID": number,
            "CAR_TYPE": kind,
            "DAILY_FEE": 1000 * draw.int(12, 90),
            "OPTIONS": "네비게이션",
        }
        for number, kind in enumerate(draw.shuffled(kinds), 1)
    ]
    return {"CAR_RENTAL_COMPANY_CAR": cars}
