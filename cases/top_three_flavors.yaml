id: 133027
title: 주문량이 많은 아이스크림들 조회하기
level: 4
tags: [sql, join, group-by, limit]
sets: [SQL, JOIN]
url: https://school.programmers.co.kr/learn/courses/30/lessons/133027
statement:
  ko: >
    FIRST_HALF에는 아이스크림의 맛(FLAVOR)마다 상반기 주문량(TOTAL_ORDER)이 한 행씩 있습니다.
    JULY에는 7월의 출하(SHIPMENT_ID)마다 맛과 주문량이 한 행씩 있습니다. 7월에는 한 맛이 두 공장에서
    오기도 해서, 그런 맛은 JULY에 출하 번호가 다른 두 행으로 나옵니다.


    맛마다 상반기 주문량과 7월의 모든 주문량을 더하세요. 그 합이 가장 큰 세 맛의 FLAVOR를 합이 큰 것부터
    조회하세요.


    제한사항
      - 맛은 세 가지 이상이고, 두 테이블에 같은 맛들이 나옵니다.
      - FIRST_HALF의 행마다 SHIPMENT_ID와 FLAVOR가 같은 행이 JULY에 있습니다. 한 맛은 JULY에 많아야 두 번 나옵니다.
      - 합이 가장 큰 세 맛은 다른 어느 맛과도 합이 같지 않습니다.
      - 점수에 들어가는 테스트에서는 한 맛의 7월 출하 두 건의 주문량이 서로 다릅니다.
  en: >
    FIRST_HALF has a row for each ice cream FLAVOR, with how much was ordered in the first half of
    the year (TOTAL_ORDER). JULY has a row for each shipment in July (SHIPMENT_ID), with its flavor
    and amount. A flavor that came from two factories has two rows in JULY, with different shipment
    numbers.


    For each flavor, add its amount in the first half to all of its amounts in July. Select the
    FLAVOR of the three largest sums, the largest first.


    Limits
      - There are at least three flavors, and the two tables have the same ones.
      - Each row of FIRST_HALF has one in JULY with the same SHIPMENT_ID and FLAVOR. A flavor is in JULY twice at most.
      - None of the three largest sums equals another flavor's.
      - In the scored tests, a flavor's two shipments in July differ in amount.
style: sql
tables:
  FIRST_HALF:
    SHIPMENT_ID: {type: INT, unique: true, range: [101, 199]}
    FLAVOR:
      type: VARCHAR(255)
      key: true
      values:
        [chocolate, vanilla, mint_chocolate, caramel, white_chocolate, peach, watermelon, mango,
         strawberry, melon, orange, pineapple]
    TOTAL_ORDER: {type: INT, range: [2400, 3200], step: 50}
  JULY:
    SHIPMENT_ID: {type: INT, key: true, range: [101, 299]}
    FLAVOR: {type: VARCHAR(255), references: FIRST_HALF.FLAVOR}
    TOTAL_ORDER: {type: INT, range: [100, 800], step: 10}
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
      JULY:
        - [101, chocolate, 520]
        - [102, vanilla, 560]
        - [103, mint_chocolate, 400]
        - [104, caramel, 460]
        - [105, white_chocolate, 350]
        - [106, peach, 500]
        - [107, watermelon, 780]
        - [108, mango, 790]
        - [109, strawberry, 520]
        - [110, melon, 400]
        - [111, orange, 250]
        - [112, pineapple, 200]
        - [208, mango, 110]
        - [209, strawberry, 220]
    expected:
      - [strawberry]
      - [mango]
      - [chocolate]
hidden:
  accuracy:
    - {name: {en: a few flavors, ko: 맛 몇 가지}, size: 4, count: 22}
    - {name: {en: July decides, ko: 7월 주문량이 가르는 순위}, family: ties, size: 7, count: 20}
    - {name: {en: many flavors, ko: 많은 맛}, size: 40, count: 6}
  strict:
    - {name: {en: two equal shipments, ko: 주문량이 같은 두 출하}, family: equal_shipments, size: 6, count: 10}
