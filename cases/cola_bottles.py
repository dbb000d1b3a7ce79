def validate(a, b, n):
    """The constraints say it all. Having this lets the shrinker edit the numbers."""
    return True


def generate(draw):
    """A visit to the shop uses up a twentieth of the bottles that it trades, so visits are few."""
    n = draw.length(2, 1_000_000)
    a = draw.int(2, min(n, draw.choice([5, 20, 1000, n])))
    return [a, draw.int(1, a * 19 // 20), n]


def generate_generous(draw):
    """Thousands of visits, and an answer near the largest int."""
    n = draw.length(2, 1_000_000)
    a = min(n, draw.int(1500, 2148))
    return [a, a - 1, n]
