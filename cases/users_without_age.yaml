id: 131528
title: 나이 정보가 없는 회원 수 구하기
level: 1
tags: [sql, nulls, aggregate]
sets: [SQL, IS NULL]
url: https://school.programmers.co.kr/learn/courses/30/lessons/131528
statement:
  ko: >
    USER_INFO에는 쇼핑몰 회원이 한 명에 한 행씩 있습니다. AGE는 회원의 나이이고, 나이를 모르면
    NULL입니다.


    나이를 모르는 회원의 수를 USERS라는 열 하나로 조회하세요.


    제한사항
      - 나이를 모르는 회원이 한 명 이상 있습니다.
      - GENDER는 0(남자), 1(여자), NULL 중 하나입니다.
  en: >
    USER_INFO has a row for each member of a shop. AGE is the member's age, or NULL if it is not
    known.


    Select one column, USERS, with the number of members whose age is not known.


    Limits
      - At least one member's age is not known.
      - GENDER is 0 (male), 1 (female) or NULL.
style: sql
tables:
  USER_INFO:
    USER_ID: {type: INT, key: true, range: [1, 200]}
    GENDER: {type: TINYINT, nullable: true, values: [0, 1]}
    AGE: {type: INT, nullable: true, range: [15, 60]}
    JOINED: {type: DATE, range: [2021-01-01, 2022-06-30]}
columns: [USERS]
cases:
  - name: example 1
    input:
      USER_INFO:
        - [1, 1, 26, 2021-06-01]
        - [2, NULL, NULL, 2021-07-25]
        - [3, 1, NULL, 2021-07-30]
        - [4, 0, 31, 2021-08-03]
    expected:
      - [2]
hidden:
  accuracy:
    - {name: {en: a few members, ko: 회원 몇 명}, size: 5, count: 20}
    - {name: {en: many unknown values, ko: 비어 있는 값이 많음}, family: nulls, size: 8, count: 22}
    - {name: {en: many members, ko: 많은 회원}, size: 40, count: 6}
