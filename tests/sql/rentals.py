"""An invented SQL problem, with a right query and a wrong one."""

from pathlib import Path
from textwrap import dedent

from judge.kinds.registry import problem_from
from judge.problems.document import Document

TABLES = """\
style: sql
tables:
  CAR:
    ID: {type: INT, key: true, range: [1, 500]}
    KIND: {type: VARCHAR(20), values: [SUV, 트럭]}
    NOTE: {type: VARCHAR(20), nullable: strict, values: [new]}
  RENTAL:
    CAR_ID: {type: INT, references: CAR.ID}
    START: {type: DATE, range: [2022-08-01, 2022-10-31], edges: [2022-09-01]}
    END: {type: DATE, nullable: true, range: [START, 2022-12-31]}
columns: [ID, RENTALS]
order: [RENTALS]
"""
CASES = """\
cases:
  - name: example 1
    input:
      CAR: [[1, SUV, new], [2, 트럭, new]]
      RENTAL:
        - [1, 2022-09-03, 2022-09-05]
        - [2, 2022/9/4, 2022-09-04]
        - [2, 2022-09-07, 2022-09-09]
    expected: [[2, 2], [1, 1]]
"""
RENTALS = TABLES + CASES
RIGHT = """\
SELECT ID, COUNT(CAR_ID) AS N
FROM CAR LEFT JOIN RENTAL ON CAR_ID = ID
GROUP BY ID
ORDER BY N DESC
"""
#: A rental that has not ended is not counted.
WRONG = RIGHT.replace("COUNT(CAR_ID)", "COUNT(END)")


def problem_of(text=RENTALS, path=Path("rentals.yaml")):
    return problem_from(Document(dedent(text), path))


def set_up(folder, text=RENTALS, attempt=WRONG):
    folder.problem(text, None)
    folder.write("solutions/p.sql", RIGHT)
    return folder.write("practice/p.sql", attempt)
