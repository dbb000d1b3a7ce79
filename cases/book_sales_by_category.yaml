id: 144855
title: 카테고리 별 도서 판매량 집계하기
level: 3
tags: [sql, join, group-by]
sets: [SQL, GROUP BY]
url: https://school.programmers.co.kr/learn/courses/30/lessons/144855
statement:
  ko: >
    BOOK에는 서점에서 파는 책이 한 행씩 있고, CATEGORY는 책의 분야입니다. BOOK_SALES의 한 행은
    BOOK_ID인 책이 SALES_DATE에 SALES권 팔렸다는 뜻입니다.


    2022년 1월에 분야마다 책이 모두 몇 권 팔렸는지 구하세요. CATEGORY와 그 권수(TOTAL_SALES)를
    CATEGORY 오름차순으로 조회합니다.


    제한사항
      - CATEGORY는 경제, 인문, 소설, 생활, 기술 중 하나입니다.
      - BOOK_SALES의 책은 모두 BOOK에 있습니다. 한 책의 기록은 하루에 많아야 하나이고, 판매량은 1 이상입니다.
      - BOOK에 있는 분야는 모두 2022년 1월에 한 권 이상 팔렸습니다.
      - 점수에 들어가는 테스트의 판매일은 모두 2022년입니다.
      - NULL은 없습니다.
  en: >
    BOOK has a row for each book that a shop sells, with its subject in CATEGORY. A row of
    BOOK_SALES says that SALES copies of the book BOOK_ID were sold on SALES_DATE.


    Find how many copies were sold in each category in January 2022. Select the CATEGORY and that
    number (TOTAL_SALES), in ascending order of CATEGORY.


    Limits
      - CATEGORY is one of 경제, 인문, 소설, 생활 and 기술.
      - Every book sold is in BOOK. It has at most one row a day, with SALES of 1 or more.
      - Every category in BOOK has a sale in January 2022.
      - In the scored tests, every sale is in 2022.
      - Nothing is NULL.
style: sql
tables:
  BOOK:
    BOOK_ID: {type: INT, key: true, range: [1, 60]}
    CATEGORY: {type: VARCHAR(255), values: [경제, 인문, 소설, 생활, 기술]}
    AUTHOR_ID: {type: INT, range: [1, 6]}
    PRICE: {type: INT, range: [7000, 30000], step: 1000}
    PUBLISHED_DATE: {type: DATE, range: [2020-01-01, 2021-12-31]}
  BOOK_SALES:
    BOOK_ID: {type: INT, key: true, references: BOOK.BOOK_ID}
    SALES_DATE: {type: DATE, key: true, range: [2022-01-01, 2022-02-20], edges: [2022-01-01, 2022-01-31]}
    SALES: {type: INT, range: [1, 9]}
columns: [CATEGORY, TOTAL_SALES]
order: [CATEGORY]
cases:
  - name: example 1
    input:
      BOOK:
        - [1, 인문, 1, 10000, 2020-01-01]
        - [2, 경제, 1, 9000, 2021-02-05]
        - [3, 경제, 2, 9000, 2021-03-11]
      BOOK_SALES:
        - [1, 2022-01-01, 2]
        - [2, 2022-01-02, 3]
        - [1, 2022-01-05, 1]
        - [2, 2022-01-20, 5]
        - [2, 2022-01-21, 6]
        - [3, 2022-01-22, 2]
        - [2, 2022-02-11, 3]
    expected:
      - [경제, 16]
      - [인문, 3]
hidden:
  accuracy:
    - {name: {en: a few sales, ko: 판매 기록 몇 건}, size: 5, count: 18}
    - {name: {en: the ends of January, ko: 1월의 첫날과 마지막 날}, family: edges, size: 7, count: 14}
    - {name: {en: shared categories and amounts, ko: 분야나 판매량이 같은 책}, family: ties, size: 7, count: 14}
    - {name: {en: many sales, ko: 많은 판매 기록}, size: 40, count: 4}
  strict:
    - {name: {en: other years, ko: 다른 해의 기록}, family: other_years, size: 4, count: 6}
