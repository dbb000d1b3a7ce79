id: 298519
title: 특정 조건을 만족하는 물고기별 수와 최대 길이 구하기
level: 3
tags: [sql, group-by, nulls]
sets: [SQL, GROUP BY]
url: https://school.programmers.co.kr/learn/courses/30/lessons/298519
statement:
  ko: >
    FISH_INFO의 한 행은 낚시로 잡은 물고기 한 마리입니다. FISH_TYPE은 종류 번호, LENGTH는
    길이(cm), TIME은 잡은 날입니다. 10cm 이하인 물고기는 LENGTH가 NULL로 적혀 있습니다.


    LENGTH가 NULL인 물고기를 10cm로 쳐서 종류별 평균 길이를 구합니다. 평균이 33cm 이상인 종류마다
    잡은 마릿수(FISH_COUNT), 가장 긴 길이(MAX_LENGTH), FISH_TYPE을 조회하세요.
    FISH_TYPE 오름차순으로 정렬합니다.


    제한사항
      - LENGTH는 NULL이거나 10보다 큰 정수이고, 모두 NULL이지는 않습니다.
  en: >
    Each row of FISH_INFO is a fish that was caught, with the number of its kind (FISH_TYPE), its
    LENGTH in cm and the day of the catch (TIME). LENGTH is NULL for a fish of 10 cm or less.


    Work out each kind's average length, taking a NULL as 10 cm. For the kinds that average 33 cm
    or more, select how many were caught (FISH_COUNT), the greatest length (MAX_LENGTH) and
    FISH_TYPE, in ascending order of FISH_TYPE.


    Limits
      - LENGTH is NULL or a whole number over 10, and is not NULL in every row.
style: sql
tables:
  FISH_INFO:
    ID: {type: INT, key: true, range: [0, 99]}
    FISH_TYPE: {type: INT, range: [0, 3]}
    LENGTH: {type: FLOAT, nullable: true, range: [11, 80], step: 1, edges: [33, 56]}
    TIME: {type: DATE, range: [2020-01-01, 2022-12-31]}
columns: [FISH_COUNT, MAX_LENGTH, FISH_TYPE]
order: [FISH_TYPE]
cases:
  - name: example 1
    input:
      FISH_INFO:
        - [0, 0, 30, 2021-12-04]
        - [1, 0, 50, 2020-03-07]
        - [2, 0, 40, 2020-03-07]
        - [3, 1, 30, 2022-03-09]
        - [4, 1, NULL, 2022-04-08]
        - [5, 2, 32, 2020-04-28]
    expected:
      - [3, 50, 0]
hidden:
  accuracy:
    - {name: {en: a few fish, ko: 물고기 몇 마리}, size: 5, count: 16}
    - {name: {en: fish of 10 cm or less, ko: 10cm 이하의 물고기}, family: nulls, size: 8, count: 14}
    - {name: {en: averages near 33 cm, ko: 33cm 안팎의 평균}, family: near_33, size: 8, count: 20}
    - {name: {en: many fish, ko: 많은 물고기}, size: 40, count: 4}
