"""Counting up is the usual way, so what matters is how far off the answer is."""


def generate_any(draw):
    return [draw.length(1, 10**6)]


def generate_close(draw):
    """The answer is fewer than 64 steps away."""
    blocks = draw.length(1, 990_000) // 64
    return [draw.int(blocks * 9 // 10, blocks) * 64 + draw.int(1, 31)]


def generate_run(draw):
    """Ones and then zeros, so the answer needs another bit."""
    bits = draw.length(3, 19)
    return [2**bits - 2 ** draw.int(0, bits - 1)]
