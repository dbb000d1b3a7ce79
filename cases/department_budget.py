"""Budgets within 1 of what some of the smallest requests come to."""


def generate_close(draw):
    d = draw.many(range(1, 1 + draw.choice([5, 20, 1000, 100_000])), draw.length(1, 100))
    budget = sum(sorted(d)[: draw.int(1, len(d))]) + draw.choice([0, -1, 1])
    return [d, max(1, min(budget, 10_000_000))]
