"""Addresses differ, and rounding makes no tie.

A Seoul restaurant without a review is legal, but only a strict test has one.
"""

from fractions import Fraction


def is_in_seoul(place):
    return (place["ADDRESS"] or "").startswith("서울")


def finish(draw, places, reviews):
    reviewed = {row["REST_ID"] for row in reviews}
    for number, place in enumerate(places, 1):
        place["ADDRESS"] = place["ADDRESS"] and f"{place['ADDRESS']} {number}"
        if is_in_seoul(place) and place["REST_ID"] not in reviewed:
            review = {**draw.choice(reviews), "REVIEW_ID": f"R{100 + number:09}"}
            reviews.insert(draw.int(0, len(reviews)), {**review, "REST_ID": place["REST_ID"]})


def generate_unreviewed(draw):
    tables = draw.input()
    places = tables["REST_INFO"]
    new = {"REST_ID": "00100", "REST_NAME": "새식당", "ADDRESS": "서울특별시 중구 을지로 1"}
    places.insert(draw.int(0, len(places)), {**draw.choice(places), **new})
    return tables


def generate_lookalike(draw):
    tables = draw.input()
    reviewed = draw.choice(tables["REST_REVIEW"])["REST_ID"]
    for place in tables["REST_INFO"]:
        if place["REST_ID"] == reviewed:
            place["ADDRESS"] = "경기도 시흥시 서울대학로 1"
    return tables


def validate(places, reviews):
    addresses = [place["ADDRESS"] for place in places if place["ADDRESS"]]
    if len(set(addresses)) < len(addresses):
        return {
            "en": "no two restaurants share an address",
            "ko": "식당의 주소는 서로 달라야 합니다",
        }
    scores = {place["REST_ID"]: [] for place in places if is_in_seoul(place)}
    for row in reviews:
        if row["REVIEW_SCORE"] is None:
            continue
        if not 1 <= row["REVIEW_SCORE"] <= 5:
            return {"en": "a score is from 1 to 5", "ko": "점수는 1 이상 5 이하여야 합니다"}
        if row["REST_ID"] in scores:
            scores[row["REST_ID"]].append(row["REVIEW_SCORE"])
    means = {Fraction(sum(each), len(each)) for each in scores.values() if each}
    if len({int(100 * mean + Fraction(1, 2)) for mean in means}) < len(means):
        return {
            "en": "different means stay different when they are rounded",
            "ko": "서로 다른 평균은 반올림한 뒤에도 달라야 합니다",
        }
    return True
