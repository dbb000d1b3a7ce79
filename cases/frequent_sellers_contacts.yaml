id: 164670
title: 조건에 맞는 사용자 정보 조회하기
level: 3
tags: [sql, group-by, string]
sets: [SQL, "String, Date"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/164670
statement:
  ko: >
    USED_GOODS_BOARD에는 중고거래 게시글이, USED_GOODS_USER에는 회원이 한 행씩 있습니다.
    글의 WRITER_ID는 글을 쓴 회원의 USER_ID입니다.


    글을 3개 이상 올린 회원의 USER_ID, NICKNAME, 전체주소, 전화번호를 USER_ID 내림차순으로
    조회하세요. 전체주소는 CITY, STREET_ADDRESS1, STREET_ADDRESS2를 공백 하나씩으로 이은
    것이고, 전화번호는 TLNO를 010-1234-5678처럼 세 자리, 네 자리, 네 자리로 끊은 것입니다.


    제한사항
      - 글을 3개 이상 올린 사람은 모두 USED_GOODS_USER에 있습니다.
      - TLNO는 010으로 시작하는 숫자 11개입니다. NICKNAME과 TLNO는 회원마다 다릅니다.
      - 점수에 들어가는 테스트에는 NULL이 없습니다. STREET_ADDRESS2가 NULL이면 앞의 둘만 잇습니다.
  en: >
    USED_GOODS_BOARD has a row for each post on a second-hand market, and USED_GOODS_USER one for
    each member. A post's WRITER_ID is the USER_ID of the member who wrote it.


    For each member with 3 posts or more, select the USER_ID, the NICKNAME, the full address and the
    phone number, in descending order of USER_ID. The address is CITY, STREET_ADDRESS1 and
    STREET_ADDRESS2 with one space between each. The number is TLNO in groups of three, four and
    four digits, like 010-1234-5678.


    Limits
      - Everyone with 3 posts or more is in USED_GOODS_USER.
      - TLNO is 11 digits, starting with 010. No two members share a NICKNAME or a TLNO.
      - Nothing is NULL in the scored tests. Where STREET_ADDRESS2 is NULL, the address is the other two parts.
style: sql
tables:
  USED_GOODS_BOARD:
    BOARD_ID: {type: VARCHAR(5), key: true, pattern: "B00##"}
    WRITER_ID: {type: VARCHAR(50), pattern: "user??", matches: USED_GOODS_USER.USER_ID}
    TITLE:
      type: VARCHAR(100)
      values: [국내산 볶음참깨, 디올 귀걸이, 배드민턴 라켓, 선반 팝니다, 자전거 판매합니다, 커피글라인더]
    CONTENTS: {type: VARCHAR(1000), values: [새상품처럼 깨끗합니다., 사놓고 방치만 해서 팝니다.]}
    PRICE: {type: NUMBER, range: [1000, 250000], step: 1000}
    CREATED_DATE: {type: DATE, range: [2022-09-01, 2022-11-30]}
    STATUS: {type: VARCHAR(10), values: [SALE, RESERVED, DONE]}
    VIEWS: {type: NUMBER, range: [1, 400]}
  USED_GOODS_USER:
    USER_ID: {type: VARCHAR(50), key: true, pattern: "user??"}
    NICKNAME: {type: VARCHAR(100), unique: true, pattern: "nick###"}
    CITY: {type: VARCHAR(100), values: [성남시]}
    STREET_ADDRESS1: {type: VARCHAR(100), values: [분당구 수내로 13, 분당구 수내로 74, 분당구 내정로 185]}
    STREET_ADDRESS2: {type: VARCHAR(100), nullable: strict, values: [401호, A동 1107호, 203동 102호]}
    TLNO: {type: VARCHAR(20), unique: true, pattern: "010########"}
columns: [USER_ID, NICKNAME, 전체주소, 전화번호]
order: [USER_ID]
cases:
  - name: example 1
    input:
      USED_GOODS_BOARD:
        - [B0001, dhfkzmf09, 칼라거펠트 코트, 양모 70%이상 코트입니다., 120000, 2022-10-14, DONE, 104]
        - [B0002, lee871201, 국내산 볶음참깨, 직접 농사지은 참깨입니다., 3000, 2022-10-02, DONE, 121]
        - [B0003, dhfkzmf09, 나이키 숏패팅, 사이즈는 M입니다., 40000, 2022-10-17, DONE, 98]
        - [B0004, kwag98, 반려견 배변패드 팝니다, 정말 저렴히 판매합니다. 전부 미개봉 새상품입니다., 12000, 2022-10-01, DONE, 250]
        - [B0005, dhfkzmf09, PS4, PS5 구매로인해 팝니다., 250000, 2022-11-03, DONE, 111]
      USED_GOODS_USER:
        - [dhfkzmf09, 찐찐, 성남시, 분당구 수내로 13, A동 1107호, "01053422914"]
        - [dlPcks90, 썹썹, 성남시, 분당구 수내로 74, 401호, "01034573944"]
        - [cjfwls91, 점심만금식, 성남시, 분당구 내정로 185, 501호, "01036344964"]
        - [dlfghks94, 희망, 성남시, 분당구 내정로 101, 203동 102호, "01032634154"]
        - [rkdhs95, 용기, 성남시, 분당구 수내로 23, 501호, "01074564564"]
    expected:
      - [dhfkzmf09, 찐찐, 성남시 분당구 수내로 13 A동 1107호, 010-5342-2914]
hidden:
  accuracy:
    - {name: {en: a few members, ko: 회원 몇 명}, size: 3, count: 22}
    - {name: {en: about three posts each, ko: 글이 세 개 안팎인 회원}, size: 5, count: 14}
    - {name: {en: shared addresses, ko: 주소가 같은 회원}, family: ties, size: 4, count: 10}
    - {name: {en: many members, ko: 많은 회원}, size: 40, count: 3}
  strict:
    - {name: {en: addresses without a second part, ko: 상세 주소가 없는 회원}, family: doubtful, size: 5, count: 12}
