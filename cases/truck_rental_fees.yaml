id: 151141
title: 자동차 대여 기록 별 대여 금액 구하기
level: 4
tags: [sql, outer-join, date, case]
sets: [SQL, "String, Date"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/151141
statement:
  ko: >
    CAR_RENTAL_COMPANY_CAR에는 자동차마다 차종(CAR_TYPE)과 하루 요금(DAILY_FEE)이
    있습니다. CAR_RENTAL_COMPANY_RENTAL_HISTORY의 한 행은 CAR_ID인 자동차를
    START_DATE부터 END_DATE까지 빌려준 기록입니다. 대여 기간에는 첫날과 마지막 날이 모두 들어갑니다.


    CAR_RENTAL_COMPANY_DISCOUNT_PLAN은 차종과 기간 구분(DURATION_TYPE)에 따른
    할인율(DISCOUNT_RATE, %)입니다. '7일 이상'은 7~29일, '30일 이상'은 30~89일, '90일
    이상'은 90일부터의 대여에 적용되고, 6일까지는 할인이 없습니다. 대여 금액은 하루 요금에 날수를 곱한 뒤 할인한
    값입니다.


    '트럭'을 빌린 기록마다 HISTORY_ID와 대여 금액(FEE, 정수)을 조회하세요. 금액이 큰 것부터, 금액이
    같으면 HISTORY_ID가 큰 것부터 나열합니다.


    제한사항
      - CAR_TYPE은 세단, SUV, 승합차, 트럭, 리무진 중 하나입니다.
      - DAILY_FEE는 1,000의 배수인 양수입니다.
      - 대여 기록의 자동차는 모두 CAR_RENTAL_COMPANY_CAR에 있고, END_DATE는 START_DATE보다 앞서지 않습니다.
      - 트럭의 할인율은 기간 구분마다 하나씩 있고, 기간이 길수록 높습니다.
      - 점수에 들어가는 테스트에서는 할인율이 예시와 같고, 모든 자동차에 대여 기록이 있습니다.
      - NULL은 없습니다.
  en: >
    CAR_RENTAL_COMPANY_CAR gives each car's kind (CAR_TYPE) and DAILY_FEE. A row of
    CAR_RENTAL_COMPANY_RENTAL_HISTORY says that the car CAR_ID was rented from START_DATE to
    END_DATE. Both of those days are part of the rental.


    CAR_RENTAL_COMPANY_DISCOUNT_PLAN gives a DISCOUNT_RATE, in percent, for a type of car and a
    DURATION_TYPE. The durations are 7 to 29 days, 30 to 89, and 90 or more. Up to 6 days there is
    no discount. A rental costs the daily fee times its days, less the discount.


    For each rental of a truck, select its HISTORY_ID and its cost as a whole number (FEE). The
    highest cost comes first, and among equal costs, the largest HISTORY_ID.


    Limits
      - CAR_TYPE is '세단' (sedan), 'SUV', '승합차' (van), '트럭' (truck) or '리무진' (limousine).
      - DURATION_TYPE is '7일 이상', '30일 이상' or '90일 이상', from the shortest to the longest.
      - DAILY_FEE is a positive multiple of 1,000.
      - Every rented car is in CAR_RENTAL_COMPANY_CAR, and END_DATE is never before START_DATE.
      - Trucks have one rate for each duration, and longer ones have higher rates.
      - In the scored tests, the rates are the example's, and every car has been rented.
      - Nothing is NULL.
style: sql
tables:
  CAR_RENTAL_COMPANY_CAR:
    CAR_ID: {type: INT, key: true, range: [1, 60]}
    CAR_TYPE: {type: VARCHAR(255), values: [트럭, 트럭, 트럭, 트럭, 트럭, 트럭, 트럭, 세단, SUV, 승합차, 리무진]}
    DAILY_FEE: {type: INT, range: [12000, 90000], step: 1000}
    OPTIONS: {type: VARCHAR(255), values: ["열선시트,후방카메라", "스마트키,주차감지센서", 네비게이션]}
  CAR_RENTAL_COMPANY_RENTAL_HISTORY:
    HISTORY_ID: {type: INT, key: true, range: [1, 120]}
    CAR_ID: {type: INT, references: CAR_RENTAL_COMPANY_CAR.CAR_ID}
    START_DATE: {type: DATE, range: [2022-07-01, 2022-09-20]}
    END_DATE: {type: DATE, range: [START_DATE, 2022-12-31]}
  CAR_RENTAL_COMPANY_DISCOUNT_PLAN:
    PLAN_ID: {type: INT, key: true, range: [1, 15]}
    CAR_TYPE: {type: VARCHAR(255), values: [트럭, 세단]}
    DURATION_TYPE: {type: VARCHAR(255), values: [7일 이상, 30일 이상, 90일 이상]}
    DISCOUNT_RATE: {type: INT, range: [3, 20]}
columns: [HISTORY_ID, FEE]
order: [FEE, HISTORY_ID]
cases:
  - name: example 1
    input:
      CAR_RENTAL_COMPANY_CAR:
        - [1, 트럭, 26000, "가죽시트,열선시트,후방카메라"]
        - [2, SUV, 14000, "스마트키,네비게이션,열선시트"]
        - [3, 트럭, 32000, "주차감지센서,후방카메라,가죽시트"]
      CAR_RENTAL_COMPANY_RENTAL_HISTORY:
        - [1, 1, 2022-07-27, 2022-08-02]
        - [2, 1, 2022-08-03, 2022-08-04]
        - [3, 2, 2022-08-05, 2022-08-05]
        - [4, 2, 2022-08-09, 2022-08-12]
        - [5, 3, 2022-09-16, 2022-10-15]
      CAR_RENTAL_COMPANY_DISCOUNT_PLAN:
        - [1, 트럭, 7일 이상, 5]
        - [2, 트럭, 30일 이상, 7]
        - [3, 트럭, 90일 이상, 10]
        - [4, 세단, 7일 이상, 5]
        - [5, 세단, 30일 이상, 10]
        - [6, 세단, 90일 이상, 15]
    expected:
      - [5, 892800]
      - [1, 172900]
      - [2, 52000]
hidden:
  accuracy:
    - {name: {en: a few rentals, ko: 대여 기록 몇 건}, size: 4, count: 16}
    - {name: {en: lengths at which the discount changes, ko: 할인율이 바뀌는 대여 기간}, size: 8, count: 18}
    - {name: {en: equal costs, ko: 대여 금액이 같은 기록}, family: equal_costs, size: 6, count: 12}
    - {name: {en: many rentals, ko: 많은 대여 기록}, size: 40, count: 4}
  strict:
    - {name: {en: a truck never rented, ko: 대여 기록이 없는 트럭}, family: never_rented, size: 4, count: 4}
    - {name: {en: other discount rates, ko: 예시와 다른 할인율}, family: other_rates, size: 5, count: 6}
