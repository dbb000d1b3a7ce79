id: 131697
title: 가장 비싼 상품 구하기
level: 1
tags: [sql, aggregate]
sets: [SQL, "SUM, MAX, MIN"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/131697
statement:
  ko: >
    PRODUCT에는 쇼핑몰에서 파는 상품이 하나에 한 행씩 있고, PRICE는 그 상품의 가격입니다.


    가장 높은 가격을 MAX_PRICE라는 열에 한 행으로 조회하세요.


    제한사항
      - 상품은 하나 이상 있습니다. PRODUCT_CODE는 8글자이고 중복되지 않습니다.
      - 점수에 들어가는 테스트에서는 가장 비싼 상품이 하나뿐입니다.
  en: >
    PRODUCT has a row for each product that a shop sells, and PRICE is what it costs.


    Select the highest price, as one row with one column, MAX_PRICE.


    Limits
      - There is at least one product. A PRODUCT_CODE has 8 characters, and no two are the same.
      - In the scored tests only one product has the highest price.
style: sql
tables:
  PRODUCT:
    PRODUCT_ID: {type: INT, key: true, range: [1, 99]}
    PRODUCT_CODE: {type: VARCHAR(8), unique: true, pattern: "A#0000##"}
    PRICE: {type: INT, range: [5000, 120000], step: 500}
columns: [MAX_PRICE]
cases:
  - name: example 1
    input:
      PRODUCT:
        - [1, A1000001, 10000]
        - [2, A2000005, 9000]
        - [3, C1000006, 22000]
    expected:
      - [22000]
hidden:
  accuracy:
    - {name: {en: a few products, ko: 상품 몇 개}, size: 4, count: 24}
    - {name: {en: shared prices, ko: 가격이 같은 상품}, family: ties, size: 8, count: 18}
    - {name: {en: many products, ko: 많은 상품}, size: 40, count: 4}
  strict:
    - {name: {en: two at the highest price, ko: 가장 비싼 상품이 둘}, family: shared_top, size: 5, count: 6}
