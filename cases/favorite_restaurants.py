"""Each cuisine has one leader. Other equal counts are legal, but only in a strict test."""


def finish(draw, places):
    for place, count in zip(places, draw.sample(range(1, 801), len(places)), strict=True):
        place["FAVORITES"] = place["FAVORITES"] and count


def generate_shared_count(draw):
    """Adds a cuisine whose runner-up has as many favorites as another cuisine's leader."""
    places = draw.input()["REST_INFO"]
    best = max(places, key=lambda place: place["FAVORITES"])
    for more in (0, 1):
        new = {"REST_ID": f"0010{more}", "REST_NAME": f"새식당{more}", "FOOD_TYPE": "퓨전"}
        places.append({**best, **new, "FAVORITES": best["FAVORITES"] + more})
    return {"REST_INFO": draw.shuffled(places)}


def validate(places):
    counts = {}
    for place in places:
        counts.setdefault(place["FOOD_TYPE"], []).append(place["FAVORITES"] or 0)
    if any(each.count(max(each)) > 1 for each in counts.values()):
        return {
            "en": "in each cuisine, one restaurant has the most favorites",
            "ko": "음식 종류마다 즐겨찾기가 가장 많은 식당은 하나여야 합니다",
        }
    return True
