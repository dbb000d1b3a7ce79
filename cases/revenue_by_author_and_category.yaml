id: 144856
title: 저자 별 카테고리 별 매출액 집계하기
level: 4
tags: [sql, join, group-by]
sets: [SQL, GROUP BY]
url: https://school.programmers.co.kr/learn/courses/30/lessons/144856
statement:
  ko: >
    BOOK에는 책마다 분야(CATEGORY), 저자(AUTHOR_ID), 한 권의 값(PRICE)이 있고,
    AUTHOR에는 저자의 이름(AUTHOR_NAME)이 있습니다. BOOK_SALES의 한 행은 BOOK_ID인 책이
    SALES_DATE에 SALES권 팔렸다는 뜻이며, 그 매출은 SALES × PRICE입니다.


    2022년 1월의 매출을 저자와 분야가 같은 것끼리 더하세요. AUTHOR_ID, AUTHOR_NAME,
    CATEGORY, 매출의 합(TOTAL_SALES)을 조회합니다. AUTHOR_ID 오름차순으로 정렬하고, 한 저자
    안에서는 CATEGORY 내림차순으로 정렬합니다.


    제한사항
      - CATEGORY는 경제, 인문, 소설, 생활, 기술 중 하나입니다.
      - 모든 책의 저자는 AUTHOR에 있고, 저자의 이름은 서로 다릅니다.
      - BOOK_SALES의 책은 모두 BOOK에 있습니다. 한 책의 기록은 하루에 많아야 하나이고, 판매량은 1 이상입니다.
      - BOOK에 있는 저자와 분야의 쌍은 모두 2022년 1월에 한 권 이상 팔렸습니다.
      - 점수에 들어가는 테스트의 판매일은 모두 2022년입니다.
      - NULL은 없습니다.
  en: >
    BOOK gives each book's subject (CATEGORY), writer (AUTHOR_ID) and PRICE, and AUTHOR gives each
    writer's AUTHOR_NAME. A row of BOOK_SALES says that SALES copies of the book BOOK_ID were sold
    on SALES_DATE, which brought in SALES × PRICE.


    Add up the revenue of January 2022 for each pair of an author and a category. Select AUTHOR_ID,
    AUTHOR_NAME, CATEGORY and the sum (TOTAL_SALES). Sort by AUTHOR_ID ascending, and then by
    CATEGORY descending.


    Limits
      - CATEGORY is one of 경제, 인문, 소설, 생활 and 기술.
      - Every book's author is in AUTHOR, and no two authors share a name.
      - Every book sold is in BOOK. It has at most one row a day, with SALES of 1 or more.
      - Every pair of an author and a category in BOOK has a sale in January 2022.
      - In the scored tests, every sale is in 2022.
      - Nothing is NULL.
style: sql
tables:
  BOOK:
    BOOK_ID: {type: INT, key: true, range: [1, 60]}
    CATEGORY: {type: VARCHAR(255), values: [경제, 경제, 경제, 인문, 인문, 소설, 생활, 기술]}
    AUTHOR_ID: {type: INT, references: AUTHOR.AUTHOR_ID}
    PRICE: {type: INT, range: [7000, 30000], step: 1000}
    PUBLISHED_DATE: {type: DATE, range: [2020-01-01, 2021-12-31]}
  AUTHOR:
    AUTHOR_ID: {type: INT, key: true, range: [1, 12]}
    AUTHOR_NAME: {type: VARCHAR(255), unique: true, pattern: "저자##"}
  BOOK_SALES:
    BOOK_ID: {type: INT, key: true, references: BOOK.BOOK_ID}
    SALES_DATE: {type: DATE, key: true, range: [2022-01-01, 2022-02-20], edges: [2022-01-01, 2022-01-31]}
    SALES: {type: INT, range: [1, 9]}
columns: [AUTHOR_ID, AUTHOR_NAME, CATEGORY, TOTAL_SALES]
order: [AUTHOR_ID, CATEGORY]
cases:
  - name: example 1
    input:
      BOOK:
        - [1, 인문, 1, 10000, 2020-01-01]
        - [2, 경제, 1, 9000, 2021-02-05]
        - [3, 경제, 2, 9000, 2021-03-11]
      AUTHOR:
        - [1, 홍길동]
        - [2, 김영호]
      BOOK_SALES:
        - [1, 2022-01-01, 2]
        - [2, 2022-01-02, 3]
        - [1, 2022-01-05, 1]
        - [2, 2022-01-20, 5]
        - [2, 2022-01-21, 6]
        - [3, 2022-01-22, 2]
        - [2, 2022-02-11, 3]
    expected:
      - [1, 홍길동, 인문, 30000]
      - [1, 홍길동, 경제, 126000]
      - [2, 김영호, 경제, 18000]
hidden:
  accuracy:
    - {name: {en: a few sales, ko: 판매 기록 몇 건}, size: 5, count: 16}
    - {name: {en: the ends of January, ko: 1월의 첫날과 마지막 날}, family: edges, size: 7, count: 14}
    - {name: {en: several books in one group, ko: 저자와 분야가 같은 여러 책}, family: ties, size: 8, count: 16}
    - {name: {en: many sales, ko: 많은 판매 기록}, size: 40, count: 4}
  strict:
    - {name: {en: other years, ko: 다른 해의 기록}, family: other_years, size: 4, count: 6}
