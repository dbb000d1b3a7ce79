id: 157340
title: 자동차 대여 기록에서 대여중 / 대여 가능 여부 구분하기
level: 3
tags: [sql, group-by, date, case]
sets: [SQL, GROUP BY]
url: https://school.programmers.co.kr/learn/courses/30/lessons/157340
statement:
  ko: >
    CAR_RENTAL_COMPANY_RENTAL_HISTORY의 한 행은 CAR_ID인 자동차를
    START_DATE부터 END_DATE까지 빌려준 기록입니다.


    기록에 나오는 자동차마다 한 행씩 CAR_ID와 AVAILABILITY를 조회하세요. AVAILABILITY는
    2022년 10월 16일이 그 차의 대여 기간 중 하나에 들어가면 '대여중', 아니면 '대여 가능'입니다. 시작일과
    종료일도 기간에 들어갑니다. CAR_ID가 큰 것부터 나열합니다.


    제한사항
      - END_DATE는 START_DATE와 같거나 그보다 뒤입니다.
      - 한 자동차의 대여 기간끼리는 겹치지 않습니다.
      - NULL은 없습니다.
  en: >
    A row of CAR_RENTAL_COMPANY_RENTAL_HISTORY says that the car CAR_ID was rented from START_DATE
    to END_DATE.


    Select one row for each car in the table: its CAR_ID and its AVAILABILITY. It is rented if one
    of its rentals covers 16 October 2022, and available if none does. A rental covers its first and
    its last day. Put the largest CAR_ID first.


    Limits
      - AVAILABILITY is '대여중' for rented, and '대여 가능' for available.
      - END_DATE is never before START_DATE.
      - The rentals of one car do not overlap.
      - Nothing is NULL.
style: sql
tables:
  CAR_RENTAL_COMPANY_RENTAL_HISTORY:
    HISTORY_ID: {type: INT, key: true, range: [1, 120]}
    CAR_ID: {type: INT, range: [1, 4]}
    START_DATE: {type: DATE, range: [2022-09-25, 2022-11-05], edges: [2022-10-16]}
    END_DATE: {type: DATE, range: [START_DATE, 2022-11-10], edges: [2022-10-16]}
columns: [CAR_ID, AVAILABILITY]
order: [CAR_ID]
cases:
  - name: example 1
    input:
      CAR_RENTAL_COMPANY_RENTAL_HISTORY:
        - [1, 4, 2022-09-27, 2022-09-27]
        - [2, 3, 2022-10-03, 2022-10-04]
        - [3, 2, 2022-10-05, 2022-10-05]
        - [4, 1, 2022-10-11, 2022-10-16]
        - [5, 3, 2022-10-13, 2022-10-15]
        - [6, 2, 2022-10-15, 2022-10-17]
    expected:
      - [4, 대여 가능]
      - [3, 대여 가능]
      - [2, 대여중]
      - [1, 대여중]
hidden:
  accuracy:
    - {name: {en: a few rentals, ko: 대여 기록 몇 건}, size: 4, count: 14}
    - {name: {en: around 16 October, ko: 10월 16일 전후}, family: edges, size: 6, count: 14}
    - {name: {en: cars rented several times, ko: 여러 번 대여된 자동차}, size: 8, count: 20}
    - {name: {en: many rentals, ko: 많은 대여 기록}, size: 40, count: 4}
