"""A warehouse's name and telephone number go with its address."""

REGIONS = {
    "경기도": ("경기", "031"),
    "충청북도": ("충북", "043"),
    "경상북도": ("경북", "054"),
    "서울특별시": ("서울", "02"),
}


def move(row, street):
    region, area_code = REGIONS[street.split()[0]]
    number = int(row["WAREHOUSE_NAME"][5:])
    row.update(WAREHOUSE_NAME=f"창고_{region}{number}", ADDRESS=f"{street} {number + 1}")
    row["TLNO"] = row["TLNO"] and area_code + row["TLNO"][-9:]


def finish(draw, warehouses):
    for row in warehouses:
        if row["ADDRESS"]:
            move(row, row["ADDRESS"])


def generate_lookalike(draw):
    tables = draw.input()
    move(draw.choice(tables["FOOD_WAREHOUSE"]), "서울특별시 서대문구 경기대로")
    return tables


def validate(warehouses):
    for row in warehouses:
        address = row["ADDRESS"]
        if address and address.startswith("경기도") != ("경기" in row["WAREHOUSE_NAME"]):
            return {
                "en": "a warehouse's name has the region of its address",
                "ko": "창고 이름의 지역은 주소의 지역과 같아야 합니다",
            }
    return True
