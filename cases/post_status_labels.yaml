id: 164672
title: 조건에 부합하는 중고거래 상태 조회하기
level: 2
tags: [sql, case, date]
sets: [SQL, "String, Date"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/164672
statement:
  ko: >
    USED_GOODS_BOARD에는 중고거래 게시글이 한 행씩 있습니다. CREATED_DATE는 글이 올라온
    날이고, STATUS는 거래 상태입니다.


    2022년 10월 5일에 올라온 글의 BOARD_ID, WRITER_ID, TITLE, PRICE, STATUS를
    조회하세요. STATUS는 SALE을 '판매중'으로, RESERVED를 '예약중'으로, DONE을 '거래완료'로
    바꿔 씁니다. BOARD_ID 내림차순으로 정렬합니다.


    제한사항
      - STATUS는 SALE, RESERVED, DONE 중 하나입니다.
      - BOARD_ID는 B 뒤에 숫자 네 개가 붙은 꼴이고, 서로 다릅니다.
      - NULL은 없습니다.
  en: >
    USED_GOODS_BOARD has a row for each post on a second-hand market. CREATED_DATE is the day it was
    posted, and STATUS is how far the deal has come.


    Select the BOARD_ID, WRITER_ID, TITLE, PRICE and STATUS of the posts of 5 October 2022. Show
    each STATUS by its Korean label, given below. Sort by BOARD_ID descending.


    Limits
      - STATUS is SALE (shown as '판매중'), RESERVED ('예약중') or DONE ('거래완료').
      - Each post has its own BOARD_ID, which is B and four digits.
      - Nothing is NULL.
style: sql
tables:
  USED_GOODS_BOARD:
    BOARD_ID: {type: VARCHAR(5), key: true, pattern: "B00##"}
    WRITER_ID: {type: VARCHAR(50), pattern: "user??"}
    TITLE:
      type: VARCHAR(100)
      values: [국내산 볶음참깨, 디올 귀걸이, 배드민턴 라켓, 선반 팝니다, 자전거 판매합니다, 커피글라인더]
    CONTENTS: {type: VARCHAR(1000), values: [새상품처럼 깨끗합니다., 사놓고 방치만 해서 팝니다.]}
    PRICE: {type: NUMBER, range: [1000, 250000], step: 1000}
    CREATED_DATE:
      type: DATE
      values: [2022-10-05, 2022-10-05, 2022-10-04, 2022-10-06, 2022-10-15, 2022-09-05, 2022-11-05]
      edges: [2022-10-05]
    STATUS: {type: VARCHAR(10), values: [SALE, RESERVED, DONE]}
    VIEWS: {type: NUMBER, range: [1, 400]}
columns: [BOARD_ID, WRITER_ID, TITLE, PRICE, STATUS]
order: [BOARD_ID]
cases:
  - name: example 1
    input:
      USED_GOODS_BOARD:
        - [B0007, s2s2123, 커피글라인더, 새상품처럼 깨끗합니다., 7000, 2022-10-04, DONE, 210]
        - [B0008, hong02, 자전거 판매합니다, 출퇴근용으로 구매했다가 사용하지 않아서 내놔요, 40000, 2022-10-04, SALE, 301]
        - [B0009, yawoong67, 선반 팝니다, 6단 선반. 환불 반품 안됩니다., 12000, 2022-10-05, DONE, 202]
        - [B0010, keel1990, 철제선반5단, 철제선반 5단 조립식 팜, 10000, 2022-10-05, SALE, 194]
    expected:
      - [B0010, keel1990, 철제선반5단, 10000, 판매중]
      - [B0009, yawoong67, 선반 팝니다, 12000, 거래완료]
hidden:
  accuracy:
    - {name: {en: a few posts, ko: 게시글 몇 개}, size: 6, count: 24}
    - {name: {en: posts of 5 October, ko: 10월 5일에 올라온 글}, family: edges, size: 5, count: 10}
    - {name: {en: shared writers and titles, ko: 작성자나 제목이 같은 글}, family: ties, size: 7, count: 12}
    - {name: {en: many posts, ko: 많은 게시글}, size: 40, count: 4}
