"""Contests that settle many ranks, and only through long chains of results."""


def generate_ladder(draw):
    """Boxers meet those just below them, and a few of those results are lost."""
    n = draw.length(2, 100)
    ranked, reach = draw.shuffled(range(1, n + 1)), draw.choice([1, 2, 2, 3])
    bouts = [[winner, loser] for i, winner in enumerate(ranked, 1) for loser in ranked[i:][:reach]]
    lost = draw.int(0, (len(bouts) - 1) // draw.choice([3, 10]))
    return [n, draw.sample(bouts, len(bouts) - lost)]
