id: 157339
title: 특정 기간동안 대여 가능한 자동차들의 대여비용 구하기
level: 4
tags: [sql, join, subquery, date]
sets: [SQL, JOIN]
url: https://school.programmers.co.kr/learn/courses/30/lessons/157339
statement:
  ko: >
    CAR_RENTAL_COMPANY_CAR에는 자동차마다 차종(CAR_TYPE)과 하루 요금(DAILY_FEE)이
    있습니다. CAR_RENTAL_COMPANY_RENTAL_HISTORY의 한 행은 CAR_ID인 자동차를
    START_DATE부터 END_DATE까지 빌려준 기록입니다. 대여 기간에는 첫날과 마지막 날이 모두 들어갑니다.


    CAR_RENTAL_COMPANY_DISCOUNT_PLAN은 차종과 기간 구분(DURATION_TYPE)에 따른
    할인율(DISCOUNT_RATE, %)입니다. '7일 이상'은 7~29일, '30일 이상'은 30~89일, '90일
    이상'은 90일부터의 대여에 적용되고, 6일까지는 할인이 없습니다. 대여 금액은 하루 요금에 날수를 곱한 뒤 할인한
    값입니다.


    2022년 11월 1일부터 30일까지 30일 동안 '세단'이나 'SUV'를 빌리려고 합니다. 이 기간과 하루라도
    겹치는 대여 기록이 없고, 대여 금액이 500,000원 이상 2,000,000원 미만인 자동차의 CAR_ID,
    CAR_TYPE, 대여 금액(FEE, 정수)을 조회하세요. FEE 내림차순, CAR_TYPE 오름차순, CAR_ID
    내림차순의 차례로 정렬합니다.


    제한사항
      - CAR_TYPE은 세단, SUV, 승합차, 트럭, 리무진 중 하나입니다.
      - DAILY_FEE는 1,000의 배수인 양수입니다.
      - 대여 기록의 자동차는 모두 CAR_RENTAL_COMPANY_CAR에 있고, END_DATE는 START_DATE보다 앞서지 않습니다.
      - 세단이나 SUV가 있으면 그 차종의 할인율은 기간 구분마다 하나씩 있고, 기간이 길수록 높습니다.
      - 점수에 들어가는 테스트에서는 할인율이 예시와 같고, 모든 자동차에 대여 기록이 있습니다.
      - 또 그 테스트의 날짜는 모두 2022년이고, 11월 1일에 끝나거나 12월에 시작하는 대여는 없습니다.
      - NULL은 없습니다.
  en: >
    CAR_RENTAL_COMPANY_CAR gives each car's kind (CAR_TYPE) and DAILY_FEE. A row of
    CAR_RENTAL_COMPANY_RENTAL_HISTORY says that the car CAR_ID was rented from START_DATE to
    END_DATE. Both of those days are part of the rental.


    CAR_RENTAL_COMPANY_DISCOUNT_PLAN gives a DISCOUNT_RATE, in percent, for a type of car and a
    DURATION_TYPE. The durations are 7 to 29 days, 30 to 89, and 90 or more. Up to 6 days there is
    no discount. A rental costs the daily fee times its days, less the discount.


    Someone wants a sedan or an SUV for the 30 days from 1 to 30 November 2022. Find those that have
    no rental on any of these days, and would cost at least 500,000 won and less than 2,000,000.
    Select CAR_ID, CAR_TYPE and the cost as a whole number (FEE). Sort by FEE descending, then
    CAR_TYPE ascending, then CAR_ID descending.


    Limits
      - CAR_TYPE is '세단' (sedan), 'SUV', '승합차' (van), '트럭' (truck) or '리무진' (limousine).
      - DURATION_TYPE is '7일 이상', '30일 이상' or '90일 이상', from the shortest to the longest.
      - DAILY_FEE is a positive multiple of 1,000.
      - Every rented car is in CAR_RENTAL_COMPANY_CAR, and END_DATE is never before START_DATE.
      - If there is a sedan or an SUV, its type has one rate for each duration, and longer ones have higher rates.
      - In the scored tests, the rates are the example's, and every car has been rented.
      - Their dates are all in 2022, and none of their rentals ends on 1 November or starts in December.
      - Nothing is NULL.
style: sql
tables:
  CAR_RENTAL_COMPANY_CAR:
    CAR_ID: {type: INT, key: true, range: [1, 60]}
    CAR_TYPE: {type: VARCHAR(255), values: [세단, 세단, 세단, 세단, SUV, SUV, SUV, SUV, 트럭, 승합차, 리무진]}
    DAILY_FEE: {type: INT, range: [14000, 80000], step: 1000, edges: [19000, 73000, 74000]}
    OPTIONS: {type: VARCHAR(255), values: ["열선시트,후방카메라", "스마트키,주차감지센서", 네비게이션]}
  CAR_RENTAL_COMPANY_RENTAL_HISTORY:
    HISTORY_ID: {type: INT, key: true, range: [1, 120]}
    CAR_ID: {type: INT, references: CAR_RENTAL_COMPANY_CAR.CAR_ID}
    START_DATE: {type: DATE, range: [2022-08-01, 2022-11-30]}
    END_DATE: {type: DATE, range: [START_DATE, 2022-12-31]}
  CAR_RENTAL_COMPANY_DISCOUNT_PLAN:
    PLAN_ID: {type: INT, key: true, range: [1, 15]}
    CAR_TYPE: {type: VARCHAR(255), values: [트럭, 세단, SUV]}
    DURATION_TYPE: {type: VARCHAR(255), values: [7일 이상, 30일 이상, 90일 이상]}
    DISCOUNT_RATE: {type: INT, range: [3, 20]}
columns: [CAR_ID, CAR_TYPE, FEE]
order: [FEE, CAR_TYPE, CAR_ID]
cases:
  - name: example 1
    input:
      CAR_RENTAL_COMPANY_CAR:
        - [1, SUV, 25000, "가죽시트,열선시트,후방카메라"]
        - [2, 세단, 14000, "스마트키,네비게이션,열선시트"]
        - [3, 트럭, 32000, "주차감지센서,후방카메라,가죽시트"]
        - [4, 세단, 12000, "열선시트,후방카메라"]
        - [5, 세단, 22000, "스마트키,주차감지센서"]
      CAR_RENTAL_COMPANY_RENTAL_HISTORY:
        - [1, 1, 2022-08-27, 2022-09-02]
        - [2, 1, 2022-10-03, 2022-10-04]
        - [3, 2, 2022-10-05, 2022-10-20]
        - [4, 2, 2022-10-10, 2022-11-12]
        - [5, 3, 2022-10-16, 2022-10-17]
        - [6, 4, 2022-09-05, 2022-09-08]
        - [7, 5, 2022-10-20, 2022-10-31]
      CAR_RENTAL_COMPANY_DISCOUNT_PLAN:
        - [1, 트럭, 7일 이상, 5]
        - [2, 트럭, 30일 이상, 7]
        - [3, 트럭, 90일 이상, 10]
        - [4, 세단, 7일 이상, 5]
        - [5, 세단, 30일 이상, 10]
        - [6, 세단, 90일 이상, 15]
        - [7, SUV, 7일 이상, 3]
        - [8, SUV, 30일 이상, 8]
        - [9, SUV, 90일 이상, 12]
    expected:
      - [1, SUV, 690000]
      - [5, 세단, 594000]
hidden:
  accuracy:
    - {name: {en: a few cars, ko: 자동차 몇 대}, size: 6, count: 24}
    - {name: {en: costs near the limits, ko: 경계에 가까운 대여 금액}, family: edges, size: 7, count: 14}
    - {name: {en: equal costs, ko: 대여 금액이 같은 자동차}, family: equal_costs, size: 7, count: 14}
    - {name: {en: many cars, ko: 많은 자동차}, size: 40, count: 4}
  strict:
    - {name: {en: cars never rented, ko: 대여 기록이 없는 자동차}, family: never_rented, size: 4, count: 4}
    - {name: {en: rentals after November, ko: 11월 뒤에 시작하는 대여}, family: december, size: 4, count: 4}
    - {name: {en: returns on 1 November, ko: 11월 1일에 끝나는 대여}, family: first_day, size: 4, count: 4}
    - {name: {en: other discount rates, ko: 예시와 다른 할인율}, family: other_rates, size: 5, count: 6}
