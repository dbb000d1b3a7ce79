from __future__ import annotations


def solution(name: list[str], yearning: list[int], photo: list[list[str]]) -> list[int]:
    """Put the points in a dict, and look up everybody in each picture. O(names in all)."""
    points = dict(zip(name, yearning))
    return [sum(points.get(person, 0) for person in picture) for picture in photo]
