BEGIN TRANSACTION;
CREATE TABLE cases (
        submission INTEGER NOT NULL REFERENCES submissions,
        position INTEGER NOT NULL,
        name TEXT NOT NULL,
        is_timed INTEGER NOT NULL,
        verdict TEXT,  -- NULL if it was not judged.
        time_ms REAL,
        memory_mb REAL,
        PRIMARY KEY (submission, position)
    );
INSERT INTO "cases" VALUES(1,0,'example 1',0,'AC',0.075,7.1);
INSERT INTO "cases" VALUES(1,1,'example 2',0,'AC',0.086,7.1);
INSERT INTO "cases" VALUES(1,2,'example 3',0,'WA',0.056,7.0);
INSERT INTO "cases" VALUES(1,3,'not the squarest of that area',0,'AC',0.073,7.1);
INSERT INTO "cases" VALUES(1,4,'a square',0,'WA',0.067,7.1);
INSERT INTO "cases" VALUES(1,5,'the longest border',0,'AC',0.082,7.1);
INSERT INTO "cases" VALUES(1,6,'my carpet',0,'WA',0.075,7.1);
INSERT INTO "cases" VALUES(1,7,'a slip',0,'WA',0.059,7.1);
INSERT INTO "cases" VALUES(1,8,'small carpets',0,'WA',0.058,7.1);
INSERT INTO "cases" VALUES(1,9,'medium carpets',0,'WA',0.058,7.1);
INSERT INTO "cases" VALUES(1,10,'squares',0,'WA',0.062,7.1);
INSERT INTO "cases" VALUES(1,11,'large carpets',0,'WA',0.066,7.1);
INSERT INTO "cases" VALUES(1,12,'largest square',0,'WA',0.057,7.1);
INSERT INTO "cases" VALUES(2,0,'example 1',0,'AC',0.207,7.1);
INSERT INTO "cases" VALUES(2,1,'always falling',0,'AC',0.269,7.1);
INSERT INTO "cases" VALUES(2,2,'an equal price is not a fall',0,'AC',0.143,7.1);
INSERT INTO "cases" VALUES(2,3,'one fall ends several',0,'AC',0.224,7.1);
INSERT INTO "cases" VALUES(2,4,'a recovery does not count',0,'AC',0.139,7.1);
INSERT INTO "cases" VALUES(2,5,'tiny records',0,'AC',0.281,7.1);
INSERT INTO "cases" VALUES(2,6,'small records',0,'AC',0.465,7.1);
INSERT INTO "cases" VALUES(2,7,'lowest and highest',0,'AC',0.168,7.1);
INSERT INTO "cases" VALUES(2,8,'medium records',0,'AC',0.604,7.1);
INSERT INTO "cases" VALUES(2,9,'long records',1,'AC',13.004,12.7);
INSERT INTO "cases" VALUES(2,10,'longest records',1,'AC',12.401,15.3);
INSERT INTO "cases" VALUES(3,0,'example 1',0,'AC',0.06,7.1);
INSERT INTO "cases" VALUES(4,0,'example 1',0,'AC',0.064,6.9);
INSERT INTO "cases" VALUES(5,0,'example 1',0,'AC',0.325,7.1);
INSERT INTO "cases" VALUES(5,1,'example 2',0,'AC',0.31,7.1);
INSERT INTO "cases" VALUES(5,2,'case 3',0,'AC',0.293,7.1);
INSERT INTO "cases" VALUES(5,3,'tiny lists',0,'AC',0.499,7.1);
INSERT INTO "cases" VALUES(5,4,'short lists',0,'AC',0.716,7.2);
INSERT INTO "cases" VALUES(5,5,'targets that may be out of reach',0,'AC',0.469,7.2);
INSERT INTO "cases" VALUES(5,6,'any target',0,'AC',0.744,7.2);
INSERT INTO "cases" VALUES(5,7,'the target is the total',0,'AC',0.323,7.1);
INSERT INTO "cases" VALUES(5,8,'longest lists',0,'AC',1.647,7.3);
INSERT INTO "cases" VALUES(5,9,'largest target',0,'AC',0.35,7.1);
INSERT INTO "cases" VALUES(6,0,'example 1',0,'AC',0.066,7.0);
INSERT INTO "cases" VALUES(6,1,'example 2',0,'AC',0.071,7.1);
INSERT INTO "cases" VALUES(6,2,'example 3',0,'WA',0.059,7.1);
INSERT INTO "cases" VALUES(6,3,'not the squarest of that area',0,'AC',0.053,7.1);
INSERT INTO "cases" VALUES(6,4,'a square',0,'WA',0.052,7.1);
INSERT INTO "cases" VALUES(6,5,'the longest border',0,'AC',0.09,7.1);
INSERT INTO "cases" VALUES(6,6,'my carpet',0,'WA',0.052,7.1);
INSERT INTO "cases" VALUES(6,7,'a slip',0,'WA',0.057,7.0);
INSERT INTO "cases" VALUES(6,8,'small carpets',0,'WA',0.051,7.1);
INSERT INTO "cases" VALUES(6,9,'medium carpets',0,'WA',0.05,7.1);
INSERT INTO "cases" VALUES(6,10,'squares',0,'WA',0.053,7.1);
INSERT INTO "cases" VALUES(6,11,'large carpets',0,'WA',0.051,7.1);
INSERT INTO "cases" VALUES(6,12,'largest square',0,'WA',0.061,7.1);
CREATE TABLE exams (
        id INTEGER PRIMARY KEY,
        problems TEXT NOT NULL,  -- A JSON list of names.
        started REAL NOT NULL,
        seconds REAL NOT NULL,
        finished REAL
    );
INSERT INTO "exams" VALUES(1,'["carpet", "mine"]',1.7988912986201558113e+09,7200.0,1.79889129907955908774e+09);
CREATE TABLE submissions (
        id INTEGER PRIMARY KEY,
        at REAL NOT NULL,  -- Seconds since 1970, when the source was read.
        problem TEXT NOT NULL,
        tags TEXT NOT NULL,  -- A JSON list.
        language TEXT NOT NULL,
        path TEXT NOT NULL,  -- From the workspace, if it lies inside.
        source TEXT NOT NULL,
        accuracy REAL NOT NULL,
        efficiency REAL NOT NULL,
        total REAL NOT NULL
    , had_hidden_tests INTEGER);
INSERT INTO "submissions" VALUES(1,1.79889129445959663391e+09,'carpet','["exhaustive-search", "math", "review"]','python','practice/carpet.py','def solution(brown, yellow):
    return [yellow + 2, 3]
',30.7,0.0,30.7,1);
INSERT INTO "submissions" VALUES(2,1.79889129502545499798e+09,'stock_prices','["stack", "queue"]','python','practice/stock_prices.py','from __future__ import annotations


def solution(prices: list[int]) -> list[int]:
    """A stack holds the seconds whose price has not fallen yet, the highest price on top.

    Each second is pushed once and popped at most once: O(n).
    """
    last = len(prices) - 1
    held = [last - second for second in range(len(prices))]
    waiting: list[int] = []
    for now, price in enumerate(prices):
        while waiting and prices[waiting[-1]] > price:
            then = waiting.pop()
            held[then] = now - then
        waiting.append(now)
    return held
',67.0,33.0,100.0,1);
INSERT INTO "submissions" VALUES(3,1.79889129632973456384e+09,'mine','[]','python','practice/mine.py','def solution(n):
    return 2 * n
',100.0,0.0,100.0,0);
INSERT INTO "submissions" VALUES(4,1.79889129675379061696e+09,'joystick','[]','python','practice/joystick.py','def solution(words):
    return len(words)
',100.0,0.0,100.0,0);
INSERT INTO "submissions" VALUES(5,1.79889129785350441927e+09,'target_number','["\uc815\ub82c"]','python','practice/target_number.py','from __future__ import annotations

from collections import Counter


def solution(numbers: list[int], target: int) -> int:
    """Counts the ways to make each sum, taking one more number at a time.

    Choices of signs with the same sum so far have the same future, so they are counted together.
    O(n * sum(numbers)), where trying every choice is O(2^n).
    """
    ways = Counter([0])
    for number in numbers:
        onward: Counter[int] = Counter()
        for total, count in ways.items():
            onward[total + number] += count
            onward[total - number] += count
        ways = onward
    return ways[target]
',100.0,0.0,100.0,1);
INSERT INTO "submissions" VALUES(6,1.79889129882136774066e+09,'carpet','["exhaustive-search", "math", "review"]','python','practice/carpet.py','def solution(brown, yellow):
    return [yellow + 2, 3]
',30.7,0.0,30.7,1);
COMMIT;
PRAGMA user_version = 2;
