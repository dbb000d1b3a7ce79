from __future__ import annotations


def solution(players: list[str], callings: list[str]) -> list[str]:
    """Keep each runner's place in a dict beside the order, and update both at every swap.

    Searching the list for each name instead is far too slow. O(len(players) + len(callings)).
    """
    order = list(players)
    places = {name: place for place, name in enumerate(order)}
    for name in callings:
        place = places[name]
        ahead = order[place - 1]
        order[place - 1], order[place] = name, ahead
        places[name], places[ahead] = place - 1, place
    return order
