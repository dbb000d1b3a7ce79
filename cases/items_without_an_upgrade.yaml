id: 273712
title: 업그레이드 할 수 없는 아이템 구하기
level: 3
tags: [sql, outer-join]
sets: [SQL, IS NULL]
url: https://school.programmers.co.kr/learn/courses/30/lessons/273712
statement:
  ko: >
    ITEM_INFO의 한 행은 게임 아이템 하나입니다. ITEM_ID는 번호, ITEM_NAME은 이름,
    RARITY는 희귀도, PRICE는 가격입니다. ITEM_TREE의 한 행은 PARENT_ITEM_ID 아이템을
    한 번 업그레이드하면 ITEM_ID 아이템이 될 수 있다는 뜻입니다. 업그레이드로 얻을 수 없는 아이템은
    PARENT_ITEM_ID가 NULL입니다.


    업그레이드해서 될 수 있는 아이템이 하나도 없는 아이템을 찾으세요. ITEM_ID, ITEM_NAME,
    RARITY를 ITEM_ID 내림차순으로 조회합니다.


    제한사항
      - RARITY는 COMMON, RARE, UNIQUE, LEGEND 중 하나입니다.
      - 아이템의 번호와 이름은 각각 겹치지 않습니다.
      - 모든 아이템은 ITEM_TREE의 ITEM_ID에 정확히 한 번 나옵니다.
      - 업그레이드를 거듭해 원래 아이템으로 돌아오는 일은 없습니다. PARENT_ITEM_ID가 NULL인 아이템은 하나 이상입니다.
      - 채점 데이터에서는 업그레이드하면 번호가 커지고, 0번 아이템이 있다면 업그레이드할 수 있습니다.
  en: >
    Each row of ITEM_INFO is an item in a game, with its number (ITEM_ID), name (ITEM_NAME), rarity
    (RARITY) and PRICE. A row of ITEM_TREE says that one upgrade can turn the item PARENT_ITEM_ID
    into the item ITEM_ID. PARENT_ITEM_ID is NULL for an item that no upgrade gives.


    Find the items that cannot be upgraded into anything. Select their ITEM_ID, ITEM_NAME and
    RARITY, in descending order of ITEM_ID.


    Limits
      - RARITY is COMMON, RARE, UNIQUE or LEGEND.
      - No two items share a number or a name.
      - Every item is the ITEM_ID of exactly one row of ITEM_TREE.
      - Upgrades never lead back to the same item. One or more items have a NULL PARENT_ITEM_ID.
      - In scored tests, an upgrade leads to a higher number, and item 0, if there is one, has an upgrade.
style: sql
tables:
  ITEM_INFO:
    ITEM_ID: {type: INT, key: true, range: [0, 99]}
    ITEM_NAME: {type: VARCHAR(255), unique: true, pattern: "ITEM_??"}
    RARITY: {type: VARCHAR(255), values: [RARE, COMMON, UNIQUE, LEGEND]}
    PRICE: {type: INT, range: [5000, 20000], step: 1000}
  ITEM_TREE:
    ITEM_ID: {type: INT, key: true, references: ITEM_INFO.ITEM_ID}
    PARENT_ITEM_ID: {type: INT, nullable: true, references: ITEM_TREE.ITEM_ID}
columns: [ITEM_ID, ITEM_NAME, RARITY]
order: [ITEM_ID]
cases:
  - name: example 1
    input:
      ITEM_INFO:
        - [0, ITEM_A, RARE, 10000]
        - [1, ITEM_B, RARE, 9000]
        - [2, ITEM_C, LEGEND, 11000]
        - [3, ITEM_D, RARE, 10000]
        - [4, ITEM_E, RARE, 12000]
      ITEM_TREE:
        - [0, NULL]
        - [1, 0]
        - [2, 0]
        - [3, 1]
        - [4, 1]
    expected:
      - [4, ITEM_E, RARE]
      - [3, ITEM_D, RARE]
      - [2, ITEM_C, LEGEND]
hidden:
  accuracy:
    - {name: {en: a few items, ko: 아이템 몇 개}, size: 4, count: 18}
    - {name: {en: longer chains of upgrades, ko: 여러 단계의 업그레이드}, size: 8, count: 18}
    - {name: {en: items that are alike, ko: 희귀도와 가격이 같은 아이템}, family: ties, size: 6, count: 10}
    - {name: {en: many items, ko: 많은 아이템}, size: 40, count: 3}
  strict:
    - {name: {en: numbers in no order, ko: 순서 없이 매긴 번호}, family: any_numbers, size: 5, count: 12}
