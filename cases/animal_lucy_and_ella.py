"""For a strict test: a name that only contains a wanted one."""


def generate_longer_names(draw):
    tables = draw.input()
    draw.choice(tables["ANIMAL_INS"])["NAME"] = draw.choice(["Lucy 2", "*Ella", "Pickles"])
    return tables
