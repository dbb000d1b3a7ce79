id: 133024
title: 인기있는 아이스크림
level: 1
tags: [sql, sorting]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/133024
statement:
  ko: >
    FIRST_HALF에는 아이스크림 가게가 상반기에 판 맛이 하나에 한 행씩 있습니다. FLAVOR는 맛,
    TOTAL_ORDER는 그 맛의 상반기 주문량, SHIPMENT_ID는 출하 번호입니다.


    모든 FLAVOR를 주문량이 많은 것부터 조회하세요. 주문량이 같으면 SHIPMENT_ID가 작은 것이 먼저입니다.


    제한사항
      - FLAVOR와 SHIPMENT_ID는 각각 중복되지 않습니다.
  en: >
    FIRST_HALF has a row for each FLAVOR that an ice cream shop sold in the first half of the year.
    TOTAL_ORDER is how much of it was ordered, and SHIPMENT_ID is the number of its shipment.


    Select every FLAVOR, the most ordered first. Among equal amounts, the smaller SHIPMENT_ID comes
    first.


    Limits
      - No two rows share a FLAVOR or a SHIPMENT_ID.
style: sql
tables:
  FIRST_HALF:
    SHIPMENT_ID: {type: INT, unique: true, range: [101, 199]}
    FLAVOR:
      type: VARCHAR(255)
      key: true
      values:
        [chocolate, vanilla, mint_chocolate, caramel, white_chocolate, peach, watermelon, mango,
         strawberry, melon, orange, pineapple, coffee, cookie, honey, milk, yogurt, almond, apple,
         banana, blueberry, cherry, grape, kiwi, lemon, lime, plum]
    TOTAL_ORDER: {type: INT, range: [800, 3500], step: 50}
columns: [FLAVOR]
cases:
  - name: example 1
    input:
      FIRST_HALF:
        - [101, chocolate, 3200]
        - [102, vanilla, 2800]
        - [103, mint_chocolate, 1700]
        - [104, caramel, 2600]
        - [105, white_chocolate, 3100]
        - [106, peach, 2450]
        - [107, watermelon, 2150]
        - [108, mango, 2900]
        - [109, strawberry, 3100]
        - [110, melon, 3150]
        - [111, orange, 2900]
        - [112, pineapple, 2900]
    expected:
      - [chocolate]
      - [melon]
      - [white_chocolate]
      - [strawberry]
      - [mango]
      - [orange]
      - [pineapple]
      - [vanilla]
      - [caramel]
      - [peach]
      - [watermelon]
      - [mint_chocolate]
hidden:
  accuracy:
    - {name: {en: a few flavors, ko: 맛 몇 가지}, size: 4, count: 22}
    - {name: {en: equal amounts, ko: 주문량이 같은 맛}, family: ties, size: 7, count: 22}
    - {name: {en: many flavors, ko: 많은 맛}, size: 40, count: 4}
