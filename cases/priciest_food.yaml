id: 131115
title: 가격이 제일 비싼 식품의 정보 출력하기
level: 2
tags: [sql, subquery]
sets: [SQL, "SUM, MAX, MIN"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/131115
statement:
  ko: >
    FOOD_PRODUCT에는 식품이 하나에 한 행씩 있습니다. 열은 차례로 식품의 ID, 이름, 코드, 분류,
    가격입니다.


    PRICE가 가장 높은 식품을 찾아 PRODUCT_ID, PRODUCT_NAME, PRODUCT_CD,
    CATEGORY, PRICE를 조회하세요.


    제한사항
      - 가격이 가장 높은 식품은 하나뿐입니다. 그 밖의 식품끼리는 가격이 같을 수 있습니다.
      - 식품의 ID, 이름, 코드는 각각 중복되지 않습니다.
      - 점수에 들어가는 테스트에는 NULL이 없습니다.
  en: >
    FOOD_PRODUCT has a row for each food. Its columns are the food's ID, name, code, category and
    price.


    Find the food with the highest PRICE, and select its PRODUCT_ID, PRODUCT_NAME, PRODUCT_CD,
    CATEGORY and PRICE.


    Limits
      - Exactly one food has the highest price. Other foods may share a price.
      - No two foods share an ID, a name or a code.
      - The scored tests have no NULL.
style: sql
tables:
  FOOD_PRODUCT:
    PRODUCT_ID: {type: VARCHAR(10), key: true, pattern: "P00##"}
    PRODUCT_NAME: {type: VARCHAR(50), unique: true, pattern: "맛있는식품###"}
    PRODUCT_CD: {type: VARCHAR(10), nullable: strict, unique: true, pattern: "CD_OL00###"}
    CATEGORY: {type: VARCHAR(10), nullable: strict, values: [식용유, 소스]}
    PRICE: {type: NUMBER, nullable: strict, range: [900, 19000], step: 50}
columns: [PRODUCT_ID, PRODUCT_NAME, PRODUCT_CD, CATEGORY, PRICE]
cases:
  - name: example 1
    input:
      FOOD_PRODUCT:
        - [P0018, 맛있는고추기름, CD_OL00008, 식용유, 6100]
        - [P0019, 맛있는카놀라유, CD_OL00009, 식용유, 5100]
        - [P0020, 맛있는산초유, CD_OL00010, 식용유, 6500]
        - [P0021, 맛있는케첩, CD_OL00001, 소스, 4500]
        - [P0022, 맛있는마요네즈, CD_OL00002, 소스, 4700]
    expected:
      - [P0020, 맛있는산초유, CD_OL00010, 식용유, 6500]
hidden:
  accuracy:
    - {name: {en: a few foods, ko: 식품 몇 개}, size: 4, count: 22}
    - {name: {en: shared prices, ko: 가격이 같은 식품}, family: ties, size: 8, count: 20}
    - {name: {en: many foods, ko: 많은 식품}, size: 40, count: 4}
  strict:
    - {name: {en: missing values, ko: 비어 있는 값}, family: doubtful, size: 6, count: 10}
