"""For a strict test: a sex that says neither neutered nor intact."""


def generate_unknown_sex(draw):
    tables = draw.input()
    draw.choice(tables["ANIMAL_INS"])["SEX_UPON_INTAKE"] = "Unknown"
    return tables
