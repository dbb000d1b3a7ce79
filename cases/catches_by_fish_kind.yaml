id: 293257
title: 물고기 종류 별 잡은 수 구하기
level: 2
tags: [sql, group-by, join]
sets: [SQL, GROUP BY]
url: https://school.programmers.co.kr/learn/courses/30/lessons/293257
statement:
  ko: >
    FISH_INFO의 한 행은 낚시로 잡은 물고기 한 마리입니다. FISH_TYPE은 종류 번호, LENGTH는
    길이(cm), TIME은 잡은 날입니다. 10cm 이하인 물고기는 LENGTH가 NULL로 적혀 있습니다.
    FISH_NAME_INFO는 종류 번호마다 이름(FISH_NAME)을 알려 줍니다.


    종류마다 잡은 마릿수(FISH_COUNT)와 FISH_NAME을 이 순서로 조회하세요. FISH_COUNT
    내림차순으로 정렬하며, 마릿수가 같은 종류끼리는 어떤 순서여도 됩니다.


    제한사항
      - LENGTH는 NULL이거나 10보다 크고, 모두 NULL이지는 않습니다.
      - 잡은 물고기의 종류는 모두 FISH_NAME_INFO에 있고, 그 안에서 번호와 이름은 각각 겹치지 않습니다.
      - FISH_NAME_INFO의 모든 종류는 한 마리 이상 잡혔습니다.
  en: >
    Each row of FISH_INFO is a fish that was caught, with the number of its kind (FISH_TYPE), its
    LENGTH in cm and the day of the catch (TIME). LENGTH is NULL for a fish of 10 cm or less.
    FISH_NAME_INFO gives each kind's name, FISH_NAME.


    For each kind, select how many were caught (FISH_COUNT) and then FISH_NAME, in descending order
    of FISH_COUNT. Kinds with equal counts may come in any order.


    Limits
      - LENGTH is NULL or over 10, and is not NULL in every row.
      - Every kind that was caught is in FISH_NAME_INFO, where no number or name is repeated.
      - Every kind in FISH_NAME_INFO was caught at least once.
style: sql
tables:
  FISH_INFO:
    ID: {type: INT, key: true, range: [0, 99]}
    FISH_TYPE: {type: INT, references: FISH_NAME_INFO.FISH_TYPE}
    LENGTH: {type: FLOAT, nullable: true, range: [10.01, 80], step: 0.01}
    TIME: {type: DATE, range: [2020-01-01, 2022-12-31]}
  FISH_NAME_INFO:
    FISH_TYPE: {type: INT, key: true, range: [0, 5]}
    FISH_NAME: {type: VARCHAR(255), unique: true, pattern: "FISH###"}
columns: [FISH_COUNT, FISH_NAME]
order: [FISH_COUNT]
cases:
  - name: example 1
    input:
      FISH_INFO:
        - [0, 0, 13.37, 2021-12-04]
        - [1, 0, 50, 2020-03-07]
        - [2, 0, 40, 2020-03-07]
        - [3, 1, 43.33, 2022-03-09]
        - [4, 1, NULL, 2022-04-08]
        - [5, 2, 32, 2020-04-28]
      FISH_NAME_INFO:
        - [0, BASS]
        - [1, SNAPPER]
        - [2, ANCHOVY]
    expected:
      - [3, BASS]
      - [2, SNAPPER]
      - [1, ANCHOVY]
hidden:
  accuracy:
    - {name: {en: a few fish, ko: 물고기 몇 마리}, size: 6, count: 20}
    - {name: {en: fish of 10 cm or less, ko: 10cm 이하의 물고기}, family: nulls, size: 6, count: 12}
    - {name: {en: fish that are alike, ko: 길이나 날짜가 같은 물고기}, family: ties, size: 8, count: 12}
    - {name: {en: many fish, ko: 많은 물고기}, size: 40, count: 4}
