id: 131117
title: 5월 식품들의 총매출 조회하기
level: 4
tags: [sql, join, group-by, date]
sets: [SQL, JOIN]
url: https://school.programmers.co.kr/learn/courses/30/lessons/131117
statement:
  ko: >
    FOOD_PRODUCT에는 식품이, FOOD_ORDER에는 주문이 한 행씩 있습니다. PRICE는 식품 하나의 가격,
    AMOUNT는 주문한 개수, PRODUCE_DATE는 그 주문의 생산일입니다. 주문 한 건의 매출은 PRICE와
    AMOUNT의 곱입니다.


    생산일이 2022년 5월인 주문만 모아, 식품마다 PRODUCT_ID, PRODUCT_NAME, 매출의
    합(TOTAL_SALES)을 조회하세요. 그런 주문이 없는 식품은 뺍니다. 매출의 합이 큰 식품부터, 합이 같으면
    PRODUCT_ID 오름차순으로 정렬합니다.


    제한사항
      - 주문의 PRODUCT_ID는 모두 FOOD_PRODUCT에 있습니다.
      - 식품의 ID, 이름, 코드는 각각 중복되지 않습니다.
      - 점수에 들어가는 테스트에서는 날짜가 모두 2022년이고, NULL이 없습니다.
  en: >
    FOOD_PRODUCT has a row for each food, and FOOD_ORDER one for each order. PRICE is what one unit
    costs, AMOUNT is how many were ordered, and PRODUCE_DATE is the day they were made. An order
    brings in PRICE times AMOUNT.


    Take only the orders made in May 2022. For each food that has any, select PRODUCT_ID,
    PRODUCT_NAME and what those orders bring in together (TOTAL_SALES). Put the largest total first,
    and equal totals in ascending order of PRODUCT_ID.


    Limits
      - Every order's PRODUCT_ID is in FOOD_PRODUCT.
      - No two foods share an ID, a name or a code.
      - In the scored tests every date is in 2022, and there is no NULL.
style: sql
tables:
  FOOD_PRODUCT:
    PRODUCT_ID: {type: VARCHAR(10), key: true, pattern: "P00##"}
    PRODUCT_NAME: {type: VARCHAR(50), unique: true, pattern: "맛있는식품###"}
    PRODUCT_CD: {type: VARCHAR(10), nullable: strict, unique: true, pattern: "CD_OL00###"}
    CATEGORY: {type: VARCHAR(10), nullable: strict, values: [식용유, 소스]}
    PRICE: {type: NUMBER, nullable: strict, values: [4000, 4000, 4000, 8000, 8000, 950, 5950, 12000]}
  FOOD_ORDER:
    ORDER_ID: {type: VARCHAR(10), key: true, pattern: "OD000000##"}
    PRODUCT_ID: {type: VARCHAR(5), references: FOOD_PRODUCT.PRODUCT_ID}
    AMOUNT: {type: NUMBER, values: [1000, 1000, 1000, 2000, 2000, 500, 1200]}
    PRODUCE_DATE:
      {type: DATE, nullable: strict, range: [2022-04-25, 2022-06-06], edges: [2022-05-01, 2022-05-31]}
    IN_DATE: {type: DATE, nullable: strict, range: [PRODUCE_DATE, 2022-06-20]}
    OUT_DATE: {type: DATE, nullable: strict, range: [IN_DATE, 2022-06-30]}
    FACTORY_ID: {type: VARCHAR(10), pattern: "FT199#000#"}
    WAREHOUSE_ID: {type: VARCHAR(10), pattern: "WH00##"}
columns: [PRODUCT_ID, PRODUCT_NAME, TOTAL_SALES]
order: [TOTAL_SALES, PRODUCT_ID]
cases:
  - name: example 1
    input:
      FOOD_PRODUCT:
        - [P0011, 맛있는콩기름, CD_OL00001, 식용유, 4880]
        - [P0012, 맛있는올리브유, CD_OL00002, 식용유, 7200]
        - [P0013, 맛있는포도씨유, CD_OL00003, 식용유, 5950]
        - [P0014, 맛있는마조유, CD_OL00004, 식용유, 8950]
        - [P0015, 맛있는화조유, CD_OL00005, 식용유, 8800]
        - [P0016, 맛있는참기름, CD_OL00006, 식용유, 7100]
        - [P0017, 맛있는들기름, CD_OL00007, 식용유, 7900]
        - [P0018, 맛있는고추기름, CD_OL00008, 식용유, 6100]
        - [P0019, 맛있는카놀라유, CD_OL00009, 식용유, 5100]
        - [P0020, 맛있는산초유, CD_OL00010, 식용유, 6500]
      FOOD_ORDER:
        - [OD00000056, P0012, 1000, 2022-04-04, 2022-04-21, 2022-04-25, FT19980002, WH0032]
        - [OD00000057, P0014, 2500, 2022-04-14, 2022-04-27, 2022-05-01, FT19980002, WH0033]
        - [OD00000058, P0017, 1200, 2022-05-19, 2022-05-28, 2022-05-28, FT20070002, WH0033]
        - [OD00000059, P0017, 1000, 2022-05-24, 2022-05-30, 2022-05-30, FT20070002, WH0038]
        - [OD00000060, P0019, 2000, 2022-05-29, 2022-06-08, 2022-06-08, FT20070002, WH0035]
    expected:
      - [P0017, 맛있는들기름, 17380000]
      - [P0019, 맛있는카놀라유, 10200000]
hidden:
  accuracy:
    - {name: {en: a few orders, ko: 주문 몇 건}, size: 5, count: 16}
    - {name: {en: the ends of May, ko: 5월의 첫날과 마지막 날}, family: edges, size: 6, count: 14}
    - {name: {en: equal totals, ko: 총매출이 같은 식품}, family: ties, size: 8, count: 20}
    - {name: {en: many orders, ko: 많은 주문}, size: 40, count: 5}
  strict:
    - {name: {en: May of another year, ko: 다른 해의 5월}, family: other_years, size: 6, count: 8}
