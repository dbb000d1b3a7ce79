"""A member buys a product once a day at most."""


def by_day(sales):
    return {(row["USER_ID"], row["PRODUCT_ID"], row["SALES_DATE"]): row for row in sales}


def finish(draw, users, sales):
    sales[:] = by_day(sales).values()


def validate(users, sales):
    if any(row["GENDER"] not in (0, 1, None) for row in users):
        return {"en": "GENDER is 0, 1 or NULL", "ko": "GENDER는 0, 1, NULL 중 하나여야 합니다"}
    if len(by_day(sales)) < len(sales):
        return {
            "en": "a member has at most one sale of a product a day",
            "ko": "회원, 상품, 날짜가 모두 같은 판매 기록은 하나까지입니다",
        }
    return True
