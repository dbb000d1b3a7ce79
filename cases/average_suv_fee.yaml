id: 151136
title: 평균 일일 대여 요금 구하기
level: 1
tags: [sql, aggregate]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/151136
statement:
  ko: >
    CAR_RENTAL_COMPANY_CAR에는 렌터카가 한 대에 한 행씩 있습니다. CAR_TYPE은 차종이고,
    DAILY_FEE는 하루 빌리는 요금입니다.


    차종이 'SUV'인 자동차의 DAILY_FEE 평균을 정수로 반올림해 AVERAGE_FEE라는 열 하나로
    조회하세요.


    제한사항
      - CAR_TYPE은 세단, SUV, 승합차, 트럭, 리무진 중 하나입니다.
      - SUV는 한 대 이상 있습니다.
      - DAILY_FEE는 1,000의 배수인 양수입니다.
      - NULL은 없습니다.
  en: >
    CAR_RENTAL_COMPANY_CAR has a row for each rental car. CAR_TYPE is its kind, and DAILY_FEE is
    what it costs for a day.


    Select one column, AVERAGE_FEE: the mean DAILY_FEE of the cars whose type is 'SUV', rounded to
    the nearest whole number. A half rounds up.


    Limits
      - CAR_TYPE is one of 세단, SUV, 승합차, 트럭 and 리무진.
      - There is at least one SUV.
      - DAILY_FEE is a positive multiple of 1,000.
      - Nothing is NULL.
style: sql
tables:
  CAR_RENTAL_COMPANY_CAR:
    CAR_ID: {type: INT, key: true, range: [1, 60]}
    CAR_TYPE: {type: VARCHAR(255), values: [SUV, SUV, SUV, SUV, SUV, SUV, 세단, 승합차, 트럭, 리무진]}
    DAILY_FEE: {type: INT, range: [12000, 90000], step: 1000}
    OPTIONS: {type: VARCHAR(255), values: ["열선시트,후방카메라", "스마트키,주차감지센서", 네비게이션]}
columns: [AVERAGE_FEE]
order: any
cases:
  - name: example 1
    input:
      CAR_RENTAL_COMPANY_CAR:
        - [1, 세단, 16000, "가죽시트,열선시트,후방카메라"]
        - [2, SUV, 14000, "스마트키,네비게이션,열선시트"]
        - [3, SUV, 22000, "주차감지센서,후방카메라,가죽시트"]
    expected:
      - [18000]
hidden:
  accuracy:
    - {name: {en: a few cars, ko: 자동차 몇 대}, size: 4, count: 16}
    - {name: {en: means that need rounding, ko: 반올림이 필요한 평균}, family: rounding, size: 5, count: 14}
    - {name: {en: equal fees, ko: 요금이 같은 자동차}, family: ties, size: 8, count: 14}
    - {name: {en: many cars, ko: 많은 자동차}, size: 40, count: 4}
