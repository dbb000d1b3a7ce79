"""Every hour has an adoption, as the problem does not say whether a count of 0 is shown."""

HOURS = range(9, 20)


def finish(draw, outs):
    rows = outs[: 100 - len(HOURS)]
    first = draw.int(400000, 499900)
    for hour in HOURS:
        like = draw.choice(outs)
        moment = f"{like['DATETIME'][:10]} {hour:02}:{draw.int(0, 59):02}:00"
        rows.append({**like, "ANIMAL_ID": f"A{first + hour}", "DATETIME": moment})
    outs[:] = draw.shuffled(rows)


def validate(outs):
    return set(HOURS) <= {int(row["DATETIME"][11:13]) for row in outs} or {
        "en": "each hour from 9 to 19 has at least one adoption",
        "ko": "9시부터 19시까지 시간대마다 입양이 한 건 이상 있어야 합니다",
    }
