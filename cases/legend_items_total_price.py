"""There is something to add up."""


def validate(items):
    if all(item["RARITY"] != "LEGEND" for item in items):
        return {"en": "at least one item is LEGEND", "ko": "LEGEND 아이템이 하나는 있어야 합니다"}
    return True
