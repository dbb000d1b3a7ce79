def _cards(draw, count, shortest, longest):
    boxes, holds = draw.shuffled(range(1, count + 1)), {}
    while boxes:
        length = draw.int(shortest, longest)
        cycle, boxes = boxes[:length], boxes[length:]
        holds.update(zip(cycle, cycle[1:] + cycle[:1], strict=True))
    return [[holds[box] for box in sorted(holds)]]


def generate_cycles(draw):
    count = draw.length(2, 100)
    return _cards(draw, count, 1, draw.int(2, count))


def generate_one_cycle(draw):
    return _cards(draw, draw.length(2, 100), 100, 100)


def generate_in_order(draw):
    return _cards(draw, draw.length(2, 100), 1, 1)
