id: 273709
title: 조건에 맞는 아이템들의 가격의 총합 구하기
level: 2
tags: [sql, aggregate]
sets: [SQL, "SUM, MAX, MIN"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/273709
statement:
  ko: >
    ITEM_INFO의 한 행은 게임 아이템 하나입니다. ITEM_ID는 번호, ITEM_NAME은 이름,
    RARITY는 희귀도, PRICE는 가격입니다.


    희귀도가 LEGEND인 아이템의 가격을 모두 더해 TOTAL_PRICE 한 열로 조회하세요.


    제한사항
      - RARITY는 COMMON, RARE, UNIQUE, LEGEND 중 하나입니다.
      - 아이템의 번호와 이름은 각각 겹치지 않습니다.
      - LEGEND 아이템은 하나 이상 있습니다. 가격은 서로 같을 수 있습니다.
  en: >
    Each row of ITEM_INFO is an item in a game, with its number (ITEM_ID), name (ITEM_NAME), rarity
    (RARITY) and PRICE.


    Add up the prices of the items whose rarity is LEGEND, and select the sum as the one column
    TOTAL_PRICE.


    Limits
      - RARITY is COMMON, RARE, UNIQUE or LEGEND.
      - No two items share a number or a name.
      - At least one item is LEGEND. Items may have the same price.
style: sql
tables:
  ITEM_INFO:
    ITEM_ID: {type: INT, key: true, range: [0, 99]}
    ITEM_NAME: {type: VARCHAR(255), unique: true, pattern: "ITEM_??"}
    RARITY: {type: VARCHAR(255), values: [COMMON, RARE, UNIQUE, LEGEND, LEGEND]}
    PRICE: {type: INT, range: [5000, 20000], step: 1000}
columns: [TOTAL_PRICE]
cases:
  - name: example 1
    input:
      ITEM_INFO:
        - [0, ITEM_A, COMMON, 10000]
        - [1, ITEM_B, LEGEND, 9000]
        - [2, ITEM_C, LEGEND, 11000]
        - [3, ITEM_D, UNIQUE, 10000]
        - [4, ITEM_E, LEGEND, 12000]
    expected:
      - [32000]
hidden:
  accuracy:
    - {name: {en: a few items, ko: 아이템 몇 개}, size: 4, count: 22}
    - {name: {en: equal prices, ko: 가격이 같은 아이템}, family: ties, size: 7, count: 20}
    - {name: {en: many items, ko: 많은 아이템}, size: 40, count: 4}
