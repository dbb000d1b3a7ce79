"""An order's dates are in order."""

DATES = ("PRODUCE_DATE", "IN_DATE", "OUT_DATE")


def generate_other_years(draw):
    tables = draw.input()
    for row in tables["FOOD_ORDER"]:
        year = draw.choice(["2021", "2022", "2023"])
        row.update({name: year + row[name][4:] for name in DATES if row[name]})
    return tables


def validate(orders):
    for row in orders:
        days = [row[name] for name in DATES if row[name]]
        if days != sorted(days):
            return {
                "en": "an order is made, stocked and shipped in that order",
                "ko": "생산일, 입고일, 출고일은 이 순서여야 합니다",
            }
    return True
