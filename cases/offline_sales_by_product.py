"""A product has one sale a day at most. An unsold one is legal, but only a strict test has it."""


def by_day(sales):
    return {(row["PRODUCT_ID"], row["SALES_DATE"]): row for row in sales}


def finish(draw, products, sales):
    sold = {row["PRODUCT_ID"] for row in sales}
    for product in products:
        product["PRODUCT_CODE"] = draw.choice("ABC") + product["PRODUCT_CODE"][1:]
        if (number := product["PRODUCT_ID"]) not in sold:
            sales.append(
                {**draw.choice(sales), "OFFLINE_SALE_ID": 200 + number, "PRODUCT_ID": number}
            )
    sales[:] = draw.shuffled(by_day(sales).values())


def generate_unsold(draw):
    tables = draw.input()
    products = tables["PRODUCT"]
    unsold = {"PRODUCT_ID": 100, "PRODUCT_CODE": "D1000001", "PRICE": 8000}
    products.insert(draw.int(0, len(products)), unsold)
    return tables


def validate(products, sales):
    if len(by_day(sales)) < len(sales):
        return {
            "en": "a product has at most one sale a day",
            "ko": "한 상품의 판매 기록은 하루에 하나까지입니다",
        }
    return True
