id: 131535
title: 조건에 맞는 회원수 구하기
level: 1
tags: [sql, filtering, date, aggregate]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/131535
statement:
  ko: >
    USER_INFO에는 쇼핑몰 회원이 한 명에 한 행씩 있습니다. AGE는 나이이고, JOINED는 가입한 날입니다.


    가입한 해가 2021년이고 나이가 20세부터 29세까지인 회원을 세어, 그 수를 열 하나(USERS)로 조회하세요.
    20세와 29세도 셉니다.


    제한사항
      - 조건에 맞는 회원이 한 명 이상 있습니다.
      - 나이를 모르는 회원은 AGE가 NULL이며, 세지 않습니다.
      - GENDER는 0(남자), 1(여자), NULL 중 하나입니다.
  en: >
    USER_INFO has a row for each member of a shop. AGE is the member's age, and JOINED is the day
    they signed up.


    Count the members who signed up in 2021 and are aged from 20 to 29 inclusive. Select that number
    as one column (USERS).


    Limits
      - At least one member meets the conditions.
      - AGE is NULL where it is not known, and such a member is not counted.
      - GENDER is 0 (male), 1 (female) or NULL.
style: sql
tables:
  USER_INFO:
    USER_ID: {type: INT, key: true, range: [1, 200]}
    GENDER: {type: TINYINT, nullable: true, values: [0, 1]}
    AGE: {type: INT, nullable: true, range: [17, 34], edges: [20, 29]}
    JOINED: {type: DATE, range: [2020-11-01, 2022-02-28], edges: [2021-01-01, 2021-12-31]}
columns: [USERS]
cases:
  - name: example 1
    input:
      USER_INFO:
        - [1, 1, 26, 2021-10-05]
        - [2, 0, NULL, 2021-11-25]
        - [3, 1, 22, 2021-11-30]
        - [4, 0, 31, 2021-12-03]
        - [5, 0, 28, 2021-12-16]
        - [6, 1, 24, 2022-01-03]
        - [7, 1, NULL, 2022-01-09]
    expected:
      - [3]
hidden:
  accuracy:
    - {name: {en: a few members, ko: 회원 몇 명}, size: 5, count: 14}
    - {name: {en: the ends of the year and the ages, ko: 나이와 가입일의 경계}, family: edges, size: 8, count: 22}
    - {name: {en: unknown ages and genders, ko: 나이나 성별이 없는 회원}, family: nulls, size: 8, count: 10}
    - {name: {en: many members, ko: 많은 회원}, size: 40, count: 6}
