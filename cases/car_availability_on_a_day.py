"""A car has one renter at a time."""

from judge.generating.tables.rentals import bad_period


def clashes(rental, others):
    return any(
        other["CAR_ID"] == rental["CAR_ID"]
        and other["START_DATE"] <= rental["END_DATE"]
        and rental["START_DATE"] <= other["END_DATE"]
        for other in others
    )


def finish(draw, rentals):
    for at, rental in enumerate(rentals):
        while clashes(rental, rentals[:at]):
            rental["CAR_ID"] += 1


def validate(rentals):
    if reason := bad_period(rentals):
        return reason
    if any(clashes(rental, rentals[:at]) for at, rental in enumerate(rentals)):
        return {
            "en": "the rentals of one car do not overlap",
            "ko": "한 자동차의 대여 기간은 겹칠 수 없습니다",
        }
    return True
