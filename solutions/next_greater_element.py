from __future__ import annotations


def solution(numbers: list[int]) -> list[int]:
    """Keep a stack of the places that still wait for an answer. Their values never rise.

    So a new number answers some from the top. Each place is pushed and popped once: O(n).
    """
    answers = [-1] * len(numbers)
    waiting: list[int] = []
    for place, number in enumerate(numbers):
        while waiting and numbers[waiting[-1]] < number:
            answers[waiting.pop()] = number
        waiting.append(place)
    return answers
