"""One food costs more than all the others."""


def validate(foods):
    prices = [row["PRICE"] for row in foods if row["PRICE"] is not None]
    if not prices or prices.count(max(prices)) > 1:
        return {
            "en": "exactly one food has the highest price",
            "ko": "가격이 가장 높은 식품은 하나여야 합니다",
        }
    return True
