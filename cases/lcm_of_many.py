"""Counting up to the answer is quick on all of these but huge."""

from math import lcm

LARGEST_INT = 2**31 - 1


def _numbers(draw, top, largest_answer):
    arr = []
    for _ in range(draw.length(2, 15)):
        so_far = lcm(*arr)
        arr.append(draw.choice([x for x in range(1, top + 1) if lcm(so_far, x) <= largest_answer]))
    return [draw.shuffled(arr)]


def generate(draw):
    return _numbers(draw, draw.choice([12, 30, 100]), 50_000)


def generate_large(draw):
    return _numbers(draw, 100, 10**6)


def generate_single(draw):
    return [[draw.int(1, 100)]]


def generate_huge(draw):
    return _numbers(draw, 100, LARGEST_INT)


def validate(arr):
    return lcm(*arr) <= LARGEST_INT or {
        "en": "the answer must be at most 2,147,483,647",
        "ko": "답은 2,147,483,647 이하여야 합니다",
    }
