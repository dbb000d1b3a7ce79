id: 151137
title: 자동차 종류 별 특정 옵션이 포함된 자동차 수 구하기
level: 2
tags: [sql, group-by, string]
sets: [SQL, GROUP BY]
url: https://school.programmers.co.kr/learn/courses/30/lessons/151137
statement:
  ko: >
    CAR_RENTAL_COMPANY_CAR에는 렌터카가 한 대에 한 행씩 있습니다. CAR_TYPE은 차종이고,
    OPTIONS는 그 차의 옵션을 쉼표로 이어 쓴 문자열입니다.


    '통풍시트', '열선시트', '가죽시트' 가운데 하나라도 갖춘 자동차를 차종마다 세세요. CAR_TYPE과 그
    대수(CARS)를 CAR_TYPE 오름차순으로 조회합니다.


    제한사항
      - CAR_TYPE은 세단, SUV, 승합차, 트럭, 리무진 중 하나입니다.
      - 옵션은 주차감지센서, 스마트키, 네비게이션, 통풍시트, 열선시트, 후방카메라, 가죽시트 중에서 하나 이상이며, 쉼표 옆에 공백은 없습니다.
      - 테이블에 있는 차종마다 조건에 맞는 자동차가 한 대 이상 있습니다.
      - NULL은 없습니다.
  en: >
    CAR_RENTAL_COMPANY_CAR has a row for each rental car. CAR_TYPE is its kind, and OPTIONS lists
    its equipment in one text, divided by commas.


    For each type, count the cars that have any of ventilated, heated and leather seats. Select the
    CAR_TYPE and the count (CARS), in ascending order of CAR_TYPE.


    Limits
      - CAR_TYPE is one of 세단, SUV, 승합차, 트럭 and 리무진.
      - The three seats are '통풍시트', '열선시트' and '가죽시트'. The other options are 주차감지센서, 스마트키, 네비게이션 and 후방카메라.
      - A car has at least one option, and OPTIONS has no spaces.
      - Every type in the table has at least one car that counts.
      - Nothing is NULL.
style: sql
tables:
  CAR_RENTAL_COMPANY_CAR:
    CAR_ID: {type: INT, key: true, range: [1, 60]}
    CAR_TYPE: {type: VARCHAR(255), values: [SUV, SUV, 세단, 세단, 승합차, 트럭, 리무진]}
    DAILY_FEE: {type: INT, range: [12000, 90000], step: 1000}
    OPTIONS:
      type: VARCHAR(255)
      values:
        - 통풍시트
        - 열선시트
        - 가죽시트
        - 스마트키
        - 후방카메라
        - 주차감지센서,후방카메라
        - 스마트키,네비게이션
        - 주차감지센서,스마트키,네비게이션
        - 통풍시트,후방카메라
        - 네비게이션,통풍시트,스마트키
        - 스마트키,네비게이션,열선시트
        - 주차감지센서,열선시트,후방카메라
        - 스마트키,가죽시트,네비게이션
        - 가죽시트,열선시트,후방카메라
        - 주차감지센서,통풍시트,열선시트,가죽시트
columns: [CAR_TYPE, CARS]
order: [CAR_TYPE]
cases:
  - name: example 1
    input:
      CAR_RENTAL_COMPANY_CAR:
        - [1, 세단, 16000, "가죽시트,열선시트,후방카메라"]
        - [2, SUV, 14000, "스마트키,네비게이션,열선시트"]
        - [3, SUV, 22000, "주차감지센서,후방카메라"]
        - [4, 트럭, 35000, "주차감지센서,네비게이션,열선시트"]
        - [5, SUV, 16000, "가죽시트,네비게이션,열선시트,후방카메라,주차감지센서"]
    expected:
      - [SUV, 2]
      - [세단, 1]
      - [트럭, 1]
hidden:
  accuracy:
    - {name: {en: a few cars, ko: 자동차 몇 대}, size: 4, count: 16}
    - {name: {en: mixed options, ko: 여러 가지 옵션}, size: 8, count: 16}
    - {name: {en: shared types and options, ko: 차종이나 옵션이 같은 자동차}, family: ties, size: 8, count: 14}
    - {name: {en: many cars, ko: 많은 자동차}, size: 40, count: 4}
