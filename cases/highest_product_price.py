"""A shared highest price is legal, but only a strict test has one."""


def dearest(products):
    return max(products, key=lambda row: row["PRICE"])


def finish(draw, products):
    dearest(draw.shuffled(products))["PRICE"] += 500


def generate_shared_top(draw):
    products = draw.input()["PRODUCT"]
    twin = {**dearest(products), "PRODUCT_ID": 100, "PRODUCT_CODE": "C1000001"}
    return {"PRODUCT": draw.shuffled([*products, twin])}


def validate(products):
    return bool(products) or {"en": "there is a product", "ko": "상품이 하나 이상 있어야 합니다"}
