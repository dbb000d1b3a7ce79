import re
from string import ascii_letters, digits


def validate(s):
    words = s.split()
    return (bool(words) and all(re.fullmatch("[0-9]?[a-zA-Z]+", word) for word in words)) or {
        "en": "there must be a word, and a digit must start a word and have a letter after it",
        "ko": "단어가 하나 이상 있어야 하고, 숫자는 단어의 맨 앞에서 영문자 바로 앞에만 옵니다",
    }


def _words(draw, length):
    """Exactly that long, with no space at either end."""
    text = ""
    while len(text) < length:
        text += draw.choice(digits) if draw.chance(0.25) else ""
        text += draw.text(ascii_letters, draw.int(1, 6)) + " " * draw.choice([1, 1, 1, 2, 3])
    return text[: length - 1] + draw.choice(ascii_letters)


def generate(draw):
    return [" " * draw.int(0, 3) + _words(draw, draw.length(1, 194)) + " " * draw.int(0, 3)]


def generate_usual(draw):
    return [_words(draw, draw.length(1, 200))]


def generate_trailing(draw):
    return [_words(draw, draw.length(1, 199)) + " "]
