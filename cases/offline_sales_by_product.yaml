id: 131533
title: 상품 별 오프라인 매출 구하기
level: 2
tags: [sql, join, group-by]
sets: [SQL, JOIN]
url: https://school.programmers.co.kr/learn/courses/30/lessons/131533
statement:
  ko: >
    PRODUCT에는 쇼핑몰의 상품이, OFFLINE_SALE에는 매장에서 판 기록이 한 행씩 있습니다. PRICE는 상품
    하나의 가격이고, SALES_AMOUNT는 SALES_DATE에 그 상품을 판 개수입니다.


    상품마다 PRODUCT_CODE와 매출(SALES)을 조회하세요. 매출은 그 상품의 기록마다 PRICE와
    SALES_AMOUNT를 곱해 모두 더한 값이며, 기록이 없는 상품은 뺍니다. 매출이 큰 상품부터, 매출이 같으면
    PRODUCT_CODE 오름차순으로 정렬합니다.


    제한사항
      - PRODUCT_CODE는 8글자이고 중복되지 않습니다.
      - 기록의 PRODUCT_ID는 모두 PRODUCT에 있고, 한 상품의 기록은 하루에 하나까지입니다.
      - 점수에 들어가는 테스트에서는 모든 상품에 기록이 있습니다.
  en: >
    PRODUCT has a row for each of a shop's products, and OFFLINE_SALE one for each sale in its
    store. PRICE is what one unit costs, and SALES_AMOUNT is how many were sold on SALES_DATE.


    For each product, select PRODUCT_CODE and its revenue (SALES), which is PRICE times SALES_AMOUNT
    added up over its sales. Leave out a product that has no sale. Put the largest revenue first,
    and equal revenues in ascending order of PRODUCT_CODE.


    Limits
      - A PRODUCT_CODE has 8 characters, and no two are the same.
      - Every sale's PRODUCT_ID is in PRODUCT, and a product has at most one sale a day.
      - In the scored tests every product has a sale.
style: sql
tables:
  PRODUCT:
    PRODUCT_ID: {type: INT, key: true, range: [1, 99]}
    PRODUCT_CODE: {type: VARCHAR(8), unique: true, pattern: "A#0000##"}
    PRICE: {type: INT, values: [8000, 8000, 16000, 16000, 24000, 15500, 42000]}
  OFFLINE_SALE:
    OFFLINE_SALE_ID: {type: INT, key: true, range: [1, 200]}
    PRODUCT_ID: {type: INT, references: PRODUCT.PRODUCT_ID}
    SALES_AMOUNT: {type: INT, range: [1, 4]}
    SALES_DATE: {type: DATE, range: [2022-01-01, 2022-12-31]}
columns: [PRODUCT_CODE, SALES]
order: [SALES, PRODUCT_CODE]
cases:
  - name: example 1
    input:
      PRODUCT:
        - [1, A1000011, 15000]
        - [2, A1000045, 8000]
        - [3, C3000002, 42000]
      OFFLINE_SALE:
        - [1, 1, 2, 2022-02-21]
        - [2, 1, 2, 2022-03-02]
        - [3, 3, 3, 2022-05-01]
        - [4, 2, 1, 2022-05-24]
        - [5, 1, 2, 2022-07-14]
        - [6, 2, 1, 2022-09-22]
    expected:
      - [C3000002, 126000]
      - [A1000011, 90000]
      - [A1000045, 16000]
hidden:
  accuracy:
    - {name: {en: a few sales, ko: 판매 몇 건}, size: 5, count: 22}
    - {name: {en: equal revenues, ko: 매출이 같은 상품}, family: ties, size: 8, count: 24}
    - {name: {en: many sales, ko: 많은 판매}, size: 40, count: 6}
  strict:
    - {name: {en: a product that never sold, ko: 팔린 적 없는 상품}, family: unsold, size: 5, count: 6}
