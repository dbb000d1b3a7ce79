"""Invented SQL pages, in the shapes that the site's have."""

from tests.importing.pages import table

BOATS = "BOAT_ID|NAME|SEATS|BUILT\n1|갈매기|4|2020-03-01\n2|물개|9|2021-07-15\n3|고래|9|2019-01-31"
BOAT_TYPES = "BOAT_ID|INTEGER|FALSE\nNAME|VARCHAR(N)|TRUE\nSEATS|NUMBER|FALSE\nBUILT|DATE|FALSE"
TRIPS = "TRIP_ID|BOAT_ID|FARE\n1|1|500\n2|1|700\n3|2|900"
TRIP_TYPES = "TRIP_ID|INT|FALSE\nBOAT_ID|INT|FALSE\nFARE|INT|FALSE"
ANSWER = "BOAT_ID|NAME\n2|물개\n3|고래"
TASK = "좌석 수가 5 이상인 배의 ID와 이름을 조회하는 SQL문을 작성해주세요."


def grid(text):
    return table(*(line.split("|") for line in text.split("\n")))


def say(text):
    return f"<p>{text}</p>\n"


def boats(types=BOAT_TYPES, header="Column name|Type|Nullable"):
    return say(
        "<code>BOAT</code> 테이블은 다음과 같으며 BOAT_ID, NAME, SEATS, BUILT는 각각 "
        "배의 아이디, 이름, 좌석 수, 건조일을 나타냅니다."
    ) + grid(f"{header}\n{types}")


def trips(notes=""):
    return say(f"TRIP 테이블의 구조는 다음과 같습니다. {notes}") + grid(
        f"NAME|TYPE|NULLABLE\n{TRIP_TYPES}"
    )


def given(rows, name="BOAT"):
    return say(f"{name} 테이블이 다음과 같다면") + grid(rows)


def demanded(rows):
    return say("SQL을 실행하면 다음과 같이 출력되어야 합니다.") + grid(rows)


def body(task=TASK, rows=BOATS, answer=ANSWER, schema=None, example=None):
    example = given(rows) + demanded(answer) if example is None else example
    return f"{schema or boats()}<h5>문제</h5>{say(task)}<h5>예시</h5>{example}"
