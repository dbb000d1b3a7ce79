"""Dates spread over the whole year."""

from calendar import monthrange


def generate_any(draw):
    month = draw.length(1, 12)
    return [month, draw.int(1, monthrange(2016, month)[1])]


def generate_edge(draw):
    month = draw.int(1, 12)
    return [month, draw.choice([1, monthrange(2016, month)[1]])]
