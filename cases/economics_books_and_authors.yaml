id: 144854
title: 조건에 맞는 도서와 저자 리스트 출력하기
level: 2
tags: [sql, join]
sets: [SQL, JOIN]
url: https://school.programmers.co.kr/learn/courses/30/lessons/144854
statement:
  ko: >
    BOOK에는 서점에서 파는 책이, AUTHOR에는 저자가 한 행씩 있습니다. 책의 CATEGORY는 분야,
    PUBLISHED_DATE는 출판일이고, AUTHOR_ID는 그 책을 쓴 저자를 가리킵니다.


    분야가 '경제'인 책마다 BOOK_ID, 저자의 이름(AUTHOR_NAME), PUBLISHED_DATE를
    조회하세요. 날짜는 YYYY-MM-DD 꼴로 쓰고, 먼저 출판된 책부터 나열합니다.


    제한사항
      - CATEGORY는 경제, 인문, 소설, 생활, 기술 중 하나입니다.
      - 모든 책의 저자는 AUTHOR에 있고, 저자의 이름은 서로 다릅니다.
      - 출판일이 같은 책끼리는 어떤 순서여도 됩니다.
      - NULL은 없습니다.
  en: >
    BOOK has a row for each book that a shop sells, and AUTHOR one for each author. A book has a
    subject (CATEGORY), a day of publication (PUBLISHED_DATE) and the AUTHOR_ID of its writer.


    For each book in the economics category, select its BOOK_ID, its AUTHOR_NAME and its
    PUBLISHED_DATE as YYYY-MM-DD. The earliest published comes first.


    Limits
      - CATEGORY is '경제' for economics, or else one of 인문, 소설, 생활 and 기술.
      - Every book's author is in AUTHOR, and no two authors share a name.
      - Books published on the same day may come in any order.
      - Nothing is NULL.
style: sql
tables:
  BOOK:
    BOOK_ID: {type: INT, key: true, range: [1, 60]}
    CATEGORY: {type: VARCHAR(255), values: [경제, 경제, 경제, 경제, 경제, 인문, 소설, 생활, 기술]}
    AUTHOR_ID: {type: INT, references: AUTHOR.AUTHOR_ID}
    PRICE: {type: INT, range: [7000, 30000], step: 1000}
    PUBLISHED_DATE: {type: DATE, range: [2020-01-01, 2021-12-31]}
  AUTHOR:
    AUTHOR_ID: {type: INT, key: true, range: [1, 40]}
    AUTHOR_NAME: {type: VARCHAR(255), unique: true, pattern: "저자##"}
columns: [BOOK_ID, AUTHOR_NAME, PUBLISHED_DATE]
order: [PUBLISHED_DATE]
cases:
  - name: example 1
    input:
      BOOK:
        - [1, 인문, 1, 10000, 2020-01-01]
        - [2, 경제, 1, 9000, 2021-04-11]
        - [3, 경제, 2, 11000, 2021-02-05]
      AUTHOR:
        - [1, 홍길동]
        - [2, 김영호]
    expected:
      - [3, 김영호, 2021-02-05]
      - [2, 홍길동, 2021-04-11]
hidden:
  accuracy:
    - {name: {en: a few books, ko: 책 몇 권}, size: 5, count: 22}
    - {name: {en: authors without a book, ko: 책이 없는 저자}, family: unmatched, size: 6, count: 12}
    - {name: {en: shared authors and dates, ko: 저자나 출판일이 같은 책}, family: ties, size: 7, count: 12}
    - {name: {en: many books, ko: 많은 책}, size: 40, count: 4}
