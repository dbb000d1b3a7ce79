def _written(minutes):
    return minutes // 60 * 100 + minutes % 60


def _employee(draw):
    """On time, often only just, apart from a day or two. Many plans are near the hour's end."""
    minute = draw.choice([0, 50, draw.int(49, 59), draw.int(0, 59)])
    plan = min(draw.int(7, 11) * 60 + minute, 11 * 60)
    delays = draw.many([0, 10, 10, 9, 5, -1, -25, -60], 7)
    for day in draw.sample(range(7), draw.choice([0, 1, 1, 2])):
        delays[day] = draw.choice([11, 11, 12, 45, 200, 23 * 60 + 59 - plan])
    return _written(plan), [_written(plan + delay) for delay in delays]


def generate(draw):
    startday = draw.int(1, 7)
    employees = [_employee(draw) for _ in range(draw.length(1, 1000))]
    return [[plan for plan, _ in employees], [week for _, week in employees], startday]
