id: 131536
title: 재구매가 일어난 상품과 회원 리스트 구하기
level: 2
tags: [sql, group-by, having]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/131536
statement:
  ko: >
    ONLINE_SALE의 한 행은 회원 USER_ID가 SALES_DATE에 상품 PRODUCT_ID를
    SALES_AMOUNT개 산 기록입니다.


    한 회원이 같은 상품을 산 기록이 둘 이상이면 재구매입니다. 재구매가 있는 USER_ID와 PRODUCT_ID의 쌍을
    한 번씩 조회하세요. USER_ID 오름차순으로, 같은 회원 안에서는 PRODUCT_ID 내림차순으로 정렬합니다.


    제한사항
      - 회원, 상품, 날짜가 모두 같은 기록은 둘 이상 없습니다.
      - ONLINE_SALE_ID는 중복되지 않습니다.
  en: >
    A row of ONLINE_SALE says that the member USER_ID bought SALES_AMOUNT units of the product
    PRODUCT_ID on SALES_DATE.


    A member bought a product again if two or more rows have that member and that product. Select
    each such USER_ID and PRODUCT_ID once. Sort in ascending order of USER_ID, and for one member,
    in descending order of PRODUCT_ID.


    Limits
      - No two rows have the same member, product and date.
      - No two rows share an ONLINE_SALE_ID.
style: sql
tables:
  ONLINE_SALE:
    ONLINE_SALE_ID: {type: INT, key: true, range: [1, 200]}
    USER_ID: {type: INT, values: [1, 1, 2, 2, 3, 10]}
    PRODUCT_ID: {type: INT, values: [3, 3, 4, 4, 5, 25]}
    SALES_AMOUNT: {type: INT, range: [1, 4]}
    SALES_DATE: {type: DATE, range: [2022-01-01, 2022-06-30]}
columns: [USER_ID, PRODUCT_ID]
order: [USER_ID, PRODUCT_ID]
cases:
  - name: example 1
    input:
      ONLINE_SALE:
        - [1, 1, 3, 2, 2022-02-25]
        - [2, 1, 4, 1, 2022-03-01]
        - [4, 2, 4, 2, 2022-03-12]
        - [3, 1, 3, 3, 2022-03-31]
        - [5, 3, 5, 1, 2022-04-03]
        - [6, 2, 4, 1, 2022-04-06]
        - [7, 1, 4, 2, 2022-05-11]
    expected:
      - [1, 4]
      - [1, 3]
      - [2, 4]
hidden:
  accuracy:
    - {name: {en: a few sales, ko: 판매 몇 건}, size: 6, count: 22}
    - {name: {en: the same purchase many times, ko: 여러 번의 재구매}, family: ties, size: 8, count: 22}
    - {name: {en: many sales, ko: 많은 판매}, size: 40, count: 8}
