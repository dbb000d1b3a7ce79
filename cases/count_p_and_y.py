def generate_dense(draw):
    return [draw.text("apyPY", draw.length(1, 50))]


def generate_close(draw):
    length = draw.length(1, 50)
    pairs = draw.int(0, (length - 1) // 2)
    letters = draw.text("pP", pairs) + draw.text("yY", pairs) + draw.choice("aAzZpPyY")
    return ["".join(draw.shuffled(letters + draw.text("aoqxzAOQXZ", length - len(letters))))]
