"""Boards whose counts of marks are right, so that the lines decide."""

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def _board(draw, moves, mark="O", taken=()):
    marks = list("OXOXOXOXO"[:moves].ljust(9, "."))
    for _ in taken:
        marks.remove(mark)
    rest = draw.shuffled(marks)
    cells = "".join(mark if cell in taken else rest.pop() for cell in range(9))
    return [[cells[:3], cells[3:6], cells[6:]]]


def generate_in_turn(draw):
    return _board(draw, draw.length(0, 9))


def generate_line_of_o(draw):
    return _board(draw, draw.int(5, 8), "O", draw.choice(LINES))


def generate_line_of_x(draw):
    return _board(draw, draw.int(6, 9), "X", draw.choice(LINES))


def generate_two_lines(draw):
    first = draw.choice(LINES)
    second = draw.choice([line for line in LINES if len({*first, *line}) == 5])
    return _board(draw, 9, "O", {*first, *second})
