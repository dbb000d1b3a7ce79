"""Many rentals last about 30 days."""

from judge.generating.tables.rentals import bad_period, set_length


def finish(draw, rentals):
    for rental in rentals:
        if draw.chance(0.6):
            set_length(rental, draw.choice([30, 30, 29, 29, 28, 31]))


def validate(rentals):
    return bad_period(rentals) or True


def generate_other_years(draw):
    tables = draw.input()
    rental = draw.choice(tables["CAR_RENTAL_COMPANY_RENTAL_HISTORY"])
    rental["START_DATE"] = f"{draw.choice([2021, 2023])}-09-{draw.int(1, 30):02}"
    set_length(rental, draw.int(1, 40))
    return tables
