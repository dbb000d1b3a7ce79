def solution(name: str) -> int:
    """Each letter costs the shorter way round the alphabet, whatever the route.

    The best route leaves out one run of As, and turns back at most once. Try each run: O(n).
    """
    offsets = [ord(letter) - ord("A") for letter in name]
    changes = sum(min(offset, 26 - offset) for offset in offsets)

    stops = [0, *(place for place, offset in enumerate(offsets) if offset), len(name)]
    routes = []
    for before_gap, after_gap in zip(stops, stops[1:]):
        right, left = before_gap, len(name) - after_gap
        routes.append(right + left + min(right, left))  # The shorter side is walked twice.
    return changes + min(routes)
