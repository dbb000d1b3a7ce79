-- A history in format 1, which every later judge must open.
PRAGMA user_version = 1;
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
INSERT INTO "cases" VALUES(1,0,'case 1',0,'WA',0.192,7.2);
INSERT INTO "cases" VALUES(2,0,'case 1',0,'AC',0.087,7.1);
CREATE TABLE exams (
        id INTEGER PRIMARY KEY,
        problems TEXT NOT NULL,  -- A JSON list of names.
        started REAL NOT NULL,
        seconds REAL NOT NULL,
        finished REAL
    );
INSERT INTO "exams" VALUES(1,'["p"]',1.79818432429702782632e+09,7200.0,1.79818432482209587092e+09);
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
    );
INSERT INTO "submissions" VALUES(1,1.79818432441171455376e+09,'p','["math"]','python','practice/p.py','def solution(n):
    return n  # 틀림
',0.0,0.0,0.0);
INSERT INTO "submissions" VALUES(2,1.79818432460624790187e+09,'p','["math"]','python','practice/p.py','def solution(n):
    return 2 * n
',100.0,0.0,100.0);
COMMIT;
