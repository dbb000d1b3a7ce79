"""Each flavor ships once or twice in July, and the top three are settled.

Two equal shipments of a flavor are legal, but only a strict test has them.
"""


def shipments(flavor, amounts):
    """Returns a flavor's rows in JULY. The first has its number from the first half."""
    return [
        {**flavor, "SHIPMENT_ID": flavor["SHIPMENT_ID"] + 100 * factory, "TOTAL_ORDER": amount}
        for factory, amount in enumerate(amounts)
    ]


def rows_of(flavor, july):
    return [row for row in july if row["FLAVOR"] == flavor["FLAVOR"]]


def ordered(rows):
    return sum(row["TOTAL_ORDER"] for row in rows)


def finish(draw, first_half, july):
    july[:] = draw.shuffled(
        row
        for flavor in first_half
        for row in shipments(flavor, draw.sample(range(100, 801, 10), draw.choice([1, 1, 2])))
    )


def generate_equal_shipments(draw):
    """Splits each flavor's July in half, or joins it into one, which changes no sum."""
    tables, july = draw.input(), []
    for flavor in tables["FIRST_HALF"]:
        total, parts = ordered(rows_of(flavor, tables["JULY"])), draw.int(1, 2)
        july += shipments(flavor, [total // parts] * parts)
    return {**tables, "JULY": draw.shuffled(july)}


def validate(first_half, july):
    if len(first_half) < 3:
        return {"en": "there are at least three flavors", "ko": "맛은 세 가지 이상이어야 합니다"}
    sums = []
    for flavor in first_half:
        rows = rows_of(flavor, july)
        if len(rows) > 2 or flavor["SHIPMENT_ID"] not in [row["SHIPMENT_ID"] for row in rows]:
            return {
                "en": "a flavor is in JULY under its own SHIPMENT_ID, and at most one other",
                "ko": "맛마다 JULY에 같은 출하 번호의 행이 있고, 다른 번호의 행은 하나까지입니다",
            }
        sums.append(ordered([flavor, *rows]))
    if any(sums.count(each) > 1 for each in sorted(sums)[-3:]):
        return {
            "en": "none of the three largest sums equals another",
            "ko": "가장 큰 세 합은 다른 합과 같지 않아야 합니다",
        }
    return True
