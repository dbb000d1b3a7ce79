from __future__ import annotations

SOUNDS = ("aya", "ye", "woo", "ma")


def can_say(word: str) -> bool:
    last = ""
    while word:
        sound = next((each for each in SOUNDS if word.startswith(each)), None)
        if sound is None or sound == last:
            return False
        word, last = word[len(sound) :], sound
    return True


def solution(babbling: list[str]) -> int:
    """Take sounds off the front of each word. They start differently, so at most one fits.

    Deleting them from the middle could join two scraps into a sound. O(length^2) for each word.
    """
    return sum(map(can_say, babbling))
