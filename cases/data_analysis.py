from datetime import date, timedelta

FIELDS = ["code", "date", "maximum", "remain"]
FIRST_DAY = date(2000, 1, 1)
#: How many values each column has.
SPANS = [100_000, (date(3000, 1, 1) - FIRST_DAY).days, 10_000, 10_000]


def _is_date(number):
    try:
        return date(number // 10_000, number // 100 % 100, number % 100) >= FIRST_DAY
    except ValueError:
        return False


def validate(data, ext, val_ext, sort_by):
    tested, ordered = FIELDS.index(ext), FIELDS.index(sort_by)
    if not all(_is_date(row[1]) for row in data):
        return {"en": "every date must be real", "ko": "date는 실제 날짜여야 합니다"}
    if not (_is_date(val_ext) if ext == "date" else val_ext <= SPANS[tested]):
        return {"en": "val_ext must suit its column", "ko": "val_ext가 ext 열에 맞지 않습니다"}
    if len({row[ordered] for row in data}) < len(data):
        return {"en": "the column sort_by has a tie", "ko": "sort_by 열에 같은 값이 있습니다"}
    return any(row[tested] < val_ext for row in data) or {
        "en": "at least one row must be kept",
        "ko": "남는 행이 적어도 하나 있어야 합니다",
    }


def _value(column, place):
    return int(f"{FIRST_DAY + timedelta(place):%Y%m%d}") if column == 1 else place + 1


def generate(draw):
    """Values are drawn as places in their columns, leaving the last place for val_ext."""
    count, tested, ordered = draw.length(1, 500), draw.int(0, 3), draw.int(0, 3)
    reach = draw.choice([2 * count + 10, 10**6])
    columns = [
        (draw.sample if column in (0, ordered) else draw.many)(range(min(span - 1, reach)), count)
        for column, span in enumerate(SPANS)
    ]
    if ordered == 2:
        columns[3] = [draw.int(0, maximum) for maximum in columns[2]]
    else:
        columns[2] = list(map(max, columns[2], columns[3]))
    limit = max(draw.choice(columns[tested]) + draw.int(0, 1), min(columns[tested]) + 1)
    data = [list(map(_value, range(4), row)) for row in zip(*columns, strict=True)]
    return [data, FIELDS[tested], _value(tested, limit), FIELDS[ordered]]
