"""A member buys a product once a day at most, and often comes back for it."""


def by_day(sales):
    return {(row["USER_ID"], row["PRODUCT_ID"], row["SALES_DATE"]): row for row in sales}


def finish(draw, sales):
    for row in sales:
        if draw.chance(0.3):
            other = draw.choice(sales)
            row.update(USER_ID=other["USER_ID"], PRODUCT_ID=other["PRODUCT_ID"])
    sales[:] = by_day(sales).values()


def validate(sales):
    if len(by_day(sales)) < len(sales):
        return {
            "en": "a member has at most one sale of a product a day",
            "ko": "회원, 상품, 날짜가 모두 같은 판매 기록은 하나까지입니다",
        }
    return True
