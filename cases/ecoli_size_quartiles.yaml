id: 301649
title: 대장균의 크기에 따라 분류하기 2
level: 3
tags: [sql, window, case]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/301649
statement:
  ko: >
    ECOLI_DATA의 한 행은 실험실에서 기른 대장균 개체 하나입니다. SIZE_OF_COLONY는 그 개체의
    크기입니다.


    개체를 큰 것부터 줄 세워 같은 수씩 네 묶음으로 나누고, 앞 묶음부터 CRITICAL, HIGH,
    MEDIUM, LOW라고 부릅니다. 모든 개체의 ID와 묶음 이름(COLONY_NAME)을 ID 오름차순으로
    조회하세요.


    제한사항
      - ID는 겹치지 않습니다. 부모는 테이블에 있고, 자식보다 ID가 작습니다.
      - 행의 수는 4의 배수이고, 크기가 같은 개체는 같은 묶음에 들어갑니다.
      - 채점 데이터는 24행 이하이고, ID는 1부터 빠짐없이 이어집니다.
  en: >
    Each row of ECOLI_DATA is an E. coli that was grown in a laboratory. SIZE_OF_COLONY is its
    size.


    Line them up from the largest, and cut the line into four equal parts, called CRITICAL, HIGH,
    MEDIUM and LOW in that order. Select every ID and the name of its part (COLONY_NAME), in
    ascending order of ID.


    Limits
      - IDs are all different. A parent is in the table, and has a lower ID than its children.
      - The number of rows is a multiple of 4, and those of equal size fall in the same part.
      - A scored test has up to 24 rows, whose IDs run from 1 with no gaps.
style: sql
tables:
  ECOLI_DATA:
    ID: {type: INT, key: true, range: [1, 200]}
    PARENT_ID: {type: INT, nullable: true, references: ECOLI_DATA.ID}
    SIZE_OF_COLONY: {type: INT, range: [1, 120]}
    DIFFERENTIATION_DATE: {type: DATE, range: [2019-01-01, 2022-12-31]}
    GENOTYPE: {type: INT, range: [1, 31]}
columns: [ID, COLONY_NAME]
order: [ID]
cases:
  - name: example 1
    input:
      ECOLI_DATA:
        - [1, NULL, 10, 2019-01-01, 5]
        - [2, NULL, 2, 2019-01-01, 3]
        - [3, 1, 100, 2020-01-01, 4]
        - [4, 2, 16, 2020-01-01, 4]
        - [5, 2, 17, 2020-01-01, 6]
        - [6, 4, 101, 2021-01-01, 22]
        - [7, 6, 101, 2022-01-01, 23]
        - [8, 6, 1, 2022-01-01, 27]
    expected:
      - [1, MEDIUM]
      - [2, LOW]
      - [3, HIGH]
      - [4, MEDIUM]
      - [5, HIGH]
      - [6, CRITICAL]
      - [7, CRITICAL]
      - [8, LOW]
hidden:
  accuracy:
    - {name: {en: a few E. coli, ko: 대장균 몇 개체}, size: 7, count: 24}
    - {name: {en: equal sizes, ko: 크기가 같은 개체}, family: ties, size: 12, count: 16}
    - {name: {en: many E. coli, ko: 많은 대장균}, size: 24, count: 6}
  strict:
    - {name: {en: a hundred rows, ko: 100개의 행}, family: hundred, size: 4, count: 2}
    - {name: {en: gaps between IDs, ko: 중간이 빈 ID}, family: gaps, size: 8, count: 4}
