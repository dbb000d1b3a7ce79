"""Orders from other years, which only a strict test has."""

DATES = ("PRODUCE_DATE", "IN_DATE", "OUT_DATE")


def generate_other_years(draw):
    tables = draw.input()
    for row in tables["FOOD_ORDER"]:
        year = draw.choice(["2022", "2022", "2021", "2023"])
        row.update({name: year + row[name][4:] for name in DATES})
    return tables
