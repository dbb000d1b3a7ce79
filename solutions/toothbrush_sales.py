from __future__ import annotations


def solution(
    enroll: list[str], referral: list[str], seller: list[str], amount: list[int]
) -> list[int]:
    """Carry each sale up through the sponsors, and stop once nothing is left to pass on.

    A sale is at most 10,000 won, so it reaches at most five members, however long the chain.
    O(members + sales).
    """
    sponsor = dict(zip(enroll, referral))
    kept = dict.fromkeys(enroll, 0)
    for member, count in zip(seller, amount):
        money = 100 * count
        while money and member != "-":
            share = money // 10
            kept[member] += money - share
            member, money = sponsor[member], share
    return [kept[member] for member in enroll]
