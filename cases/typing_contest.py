DIGITS = "0123456789"


def generate_few_keys(draw):
    return [draw.text(draw.sample(DIGITS, draw.int(2, 4)), draw.length(1, 100_000))]


def generate_thousands(draw):
    """As many as a recursion on the JVM or in Node takes with room to spare."""
    return [draw.text(DIGITS, draw.length(1, 4000))]
