from __future__ import annotations


def solution(skill: str, skill_trees: list[str]) -> int:
    """Drop a plan's free skills. What is left must be a beginning of skill, if only an empty one.

    O(total length of the plans * len(skill)).
    """
    ordered = ("".join(letter for letter in plan if letter in skill) for plan in skill_trees)
    return sum(skill.startswith(letters) for letters in ordered)
