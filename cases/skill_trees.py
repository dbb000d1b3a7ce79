from string import ascii_uppercase


def _plan(draw, skill, free):
    """A plan that keeps the rule, and then perhaps one swap or omission."""
    length = draw.int(2, len(skill + free))
    ordered = draw.int(max(0, length - len(free)), min(length, len(skill)))
    plan = list(skill[:ordered])
    for letter in draw.sample(free, length - ordered):
        plan.insert(draw.int(0, len(plan)), letter)
    slip, (i, j) = draw.choice(["none", "swap", "omit"]), draw.sample(range(length), 2)
    if slip == "swap":
        plan[i], plan[j] = plan[j], plan[i]
    elif slip == "omit" and length > 2:
        del plan[i]
    return "".join(plan)


def generate(draw):
    letters, length = "".join(draw.shuffled(ascii_uppercase)), draw.length(1, 26)
    skill, free = letters[:length], letters[length:][: draw.length(2, 25)]
    plans = [_plan(draw, skill, free) for _ in range(draw.length(1, 20))]
    return [skill, list(dict.fromkeys(plans))]


def generate_repeated(draw):
    skill, plans = generate(draw)
    return [skill, draw.many(plans, min(20, len(plans) + 1))]


def validate(skill, skill_trees):
    return all(len(set(text)) == len(text) for text in (skill, *skill_trees)) or {
        "en": "no string may repeat a letter",
        "ko": "한 문자열에 같은 글자가 두 번 나올 수 없습니다",
    }
