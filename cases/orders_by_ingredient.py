"""Every flavor has its ingredient, and both ingredients are there."""

SUGARY = ("chocolate", "vanilla", "mint_chocolate", "caramel", "white_chocolate")


def finish(draw, orders, info):
    info[:] = [
        {"FLAVOR": flavor, "INGREDIENT_TYPE": "sugar_based" if flavor in SUGARY else "fruit_based"}
        for flavor in draw.shuffled(row["FLAVOR"] for row in orders)
    ]


def validate(orders, info):
    if {row["FLAVOR"] for row in orders} != {row["FLAVOR"] for row in info}:
        return {
            "en": "the two tables have the same flavors",
            "ko": "두 테이블의 맛은 같아야 합니다",
        }
    if {row["INGREDIENT_TYPE"] for row in info} != {"sugar_based", "fruit_based"}:
        return {
            "en": "the ingredients are sugar_based and fruit_based, and each has a flavor",
            "ko": "주성분은 sugar_based와 fruit_based이고, 둘 다 맛이 있어야 합니다",
        }
    return True
