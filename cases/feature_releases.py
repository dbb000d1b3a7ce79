"""Plans with many releases. In a random one, an early slow feature holds back all the rest."""


def generate_close(draw):
    """Each feature ends within a day or so of the one before."""
    progresses, speeds, day = [], [], 1
    for _ in range(draw.length(1, 100)):
        day = min(99, max(1, day + draw.choice([0, 1, 1, -1, 2])))
        speeds.append(draw.int(1, 99 // day))
        progresses.append(100 - day * speeds[-1] + draw.int(0, speeds[-1] - 1))
    return {"progresses": progresses, "speeds": speeds}
