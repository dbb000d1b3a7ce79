"""The largest answer, which random counts never give."""


def generate_well_cited(draw):
    papers = draw.length(1, 1000)
    return [draw.many(range(papers, 10_001), papers)]
