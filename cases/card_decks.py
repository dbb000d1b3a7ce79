"""Goals that are dealt from the piles, and then perhaps spoiled a little."""

from string import ascii_lowercase


def validate(cards1, cards2, goal):
    if set(cards1) & set(cards2):
        return {"en": "a word is in both piles", "ko": "두 더미에 같은 단어가 있습니다"}
    if not set(goal) <= {*cards1, *cards2}:
        return {"en": "a word of goal is on no card", "ko": "goal에 카드에 없는 단어가 있습니다"}
    return True


def _dealt(draw):
    first, second = draw.length(1, 10), draw.length(1, 10)
    initials = draw.sample(ascii_lowercase, first + second)
    words = [initial + draw.text(ascii_lowercase, draw.int(0, 9)) for initial in initials]
    piles = [iter(words[:first]), iter(words[first:])]
    goal = [next(piles[turn]) for turn in draw.shuffled([0] * first + [1] * second)]
    return words[:first], words[first:], goal[: draw.choice([20, draw.int(2, len(goal))])]


def generate_possible(draw):
    return list(_dealt(draw))


def generate_skipping(draw):
    cards1, cards2, goal = _dealt(draw)
    if len(goal) > 2:
        del goal[draw.int(0, len(goal) - 2)]
    return [cards1, cards2, goal]


def generate(draw):
    cards1, cards2, goal = _dealt(draw)
    if draw.chance(0.6):
        i, j = draw.sample(range(len(goal)), 2)
        goal[i], goal[j] = goal[j], goal[i]
    return [cards1, cards2, goal]
