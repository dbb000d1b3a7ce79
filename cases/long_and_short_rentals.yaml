id: 151138
title: 자동차 대여 기록에서 장기/단기 대여 구분하기
level: 1
tags: [sql, date, case]
sets: [SQL, "String, Date"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/151138
statement:
  ko: >
    CAR_RENTAL_COMPANY_RENTAL_HISTORY의 한 행은 CAR_ID인 자동차를
    START_DATE부터 END_DATE까지 빌려준 기록입니다. 대여 기간에는 첫날과 마지막 날이 모두 들어갑니다.


    2022년 9월에 시작한 기록의 HISTORY_ID, CAR_ID, START_DATE, END_DATE,
    RENT_TYPE을 조회하세요. RENT_TYPE은 기간이 30일 이상일 때 '장기 대여', 그보다 짧을 때 '단기
    대여'입니다. 날짜는 YYYY-MM-DD 꼴로 쓰고, HISTORY_ID가 큰 것부터 나열합니다.


    제한사항
      - END_DATE는 START_DATE와 같거나 그보다 뒤입니다.
      - 점수에 들어가는 테스트의 날짜는 모두 2022년입니다.
      - NULL은 없습니다.
  en: >
    A row of CAR_RENTAL_COMPANY_RENTAL_HISTORY says that the car CAR_ID was rented from START_DATE
    to END_DATE. Its length counts both of those days.


    For each rental that began in September 2022, select HISTORY_ID, CAR_ID, START_DATE, END_DATE
    and RENT_TYPE. RENT_TYPE says that it is long if it lasts 30 days or more, and otherwise short.
    Write dates as YYYY-MM-DD, and put the largest HISTORY_ID first.


    Limits
      - RENT_TYPE is '장기 대여' for long, and '단기 대여' for short.
      - END_DATE is never before START_DATE.
      - In the scored tests, every date is in 2022.
      - Nothing is NULL.
style: sql
tables:
  CAR_RENTAL_COMPANY_RENTAL_HISTORY:
    HISTORY_ID: {type: INT, key: true, range: [1, 120]}
    CAR_ID: {type: INT, range: [1, 30]}
    START_DATE: {type: DATE, range: [2022-08-24, 2022-10-06], edges: [2022-09-01, 2022-09-30]}
    END_DATE: {type: DATE, range: [START_DATE, 2022-12-31]}
columns: [HISTORY_ID, CAR_ID, START_DATE, END_DATE, RENT_TYPE]
order: [HISTORY_ID]
cases:
  - name: example 1
    input:
      CAR_RENTAL_COMPANY_RENTAL_HISTORY:
        - [1, 4, 2022-09-27, 2022-10-26]
        - [2, 3, 2022-10-03, 2022-11-04]
        - [3, 2, 2022-09-05, 2022-09-05]
        - [4, 1, 2022-09-01, 2022-09-30]
        - [5, 3, 2022-09-16, 2022-10-13]
    expected:
      - [5, 3, 2022-09-16, 2022-10-13, 단기 대여]
      - [4, 1, 2022-09-01, 2022-09-30, 장기 대여]
      - [3, 2, 2022-09-05, 2022-09-05, 단기 대여]
      - [1, 4, 2022-09-27, 2022-10-26, 장기 대여]
hidden:
  accuracy:
    - {name: {en: a few rentals, ko: 대여 기록 몇 건}, size: 5, count: 20}
    - {name: {en: the ends of September, ko: 9월의 첫날과 마지막 날}, family: edges, size: 6, count: 14}
    - {name: {en: shared cars and dates, ko: 자동차나 날짜가 같은 기록}, family: ties, size: 6, count: 12}
    - {name: {en: many rentals, ko: 많은 대여 기록}, size: 40, count: 4}
  strict:
    - {name: {en: other years, ko: 다른 해의 기록}, family: other_years, size: 4, count: 6}
