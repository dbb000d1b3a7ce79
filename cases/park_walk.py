"""Few obstacles and commands that fit the park, so that the robot gets to move."""


def generate_stroll(draw):
    rows, columns = draw.length(3, 50), draw.length(3, 50)
    park = draw.grid(rows, columns, "O" * draw.choice([4, 10, 40]) + "X", pieces="S")
    reach = draw.choice([2, min(rows, columns, 9), min(max(rows, columns), 9)])
    return [park, [f"{way} {draw.int(1, reach)}" for way in draw.text("ESWN", draw.length(1, 50))]]
