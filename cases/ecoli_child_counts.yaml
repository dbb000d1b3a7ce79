id: 299305
title: 대장균들의 자식의 수 구하기
level: 3
tags: [sql, outer-join, group-by]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/299305
statement:
  ko: >
    ECOLI_DATA의 한 행은 실험실에서 기른 대장균 개체 하나입니다. PARENT_ID는 그 개체가 갈라져
    나온 부모의 ID이고, 부모가 없으면 NULL입니다.


    모든 개체의 ID와, 그 개체를 부모로 둔 자식의 수(CHILD_COUNT)를 ID 오름차순으로 조회하세요.
    자식이 없는 개체도 0으로 나와야 합니다.


    제한사항
      - ID는 겹치지 않습니다. 부모는 테이블에 있고, 자식보다 ID가 작습니다.
  en: >
    Each row of ECOLI_DATA is an E. coli that was grown in a laboratory. PARENT_ID is the ID of the
    parent that it split from, or NULL if it has none.


    Select the ID of every one, and how many have it as their parent (CHILD_COUNT), in ascending
    order of ID. One without children is shown too, with 0.


    Limits
      - IDs are all different. A parent is in the table, and has a lower ID than its children.
style: sql
tables:
  ECOLI_DATA:
    ID: {type: INT, key: true, range: [1, 200]}
    PARENT_ID: {type: INT, nullable: true, references: ECOLI_DATA.ID}
    SIZE_OF_COLONY: {type: INT, range: [1, 120]}
    DIFFERENTIATION_DATE: {type: DATE, range: [2019-01-01, 2022-12-31]}
    GENOTYPE: {type: INT, range: [1, 31]}
columns: [ID, CHILD_COUNT]
order: [ID]
cases:
  - name: example 1
    input:
      ECOLI_DATA:
        - [1, NULL, 10, 2019-01-01, 5]
        - [2, NULL, 2, 2019-01-01, 3]
        - [3, 1, 100, 2020-01-01, 4]
        - [4, 2, 17, 2020-01-01, 4]
        - [5, 2, 10, 2020-01-01, 6]
        - [6, 4, 101, 2021-01-01, 22]
    expected:
      - [1, 1]
      - [2, 2]
      - [3, 0]
      - [4, 1]
      - [5, 0]
      - [6, 0]
hidden:
  accuracy:
    - {name: {en: a few E. coli, ko: 대장균 몇 개체}, size: 5, count: 24}
    - {name: {en: children that are alike, ko: 서로 닮은 자식}, family: ties, size: 8, count: 18}
    - {name: {en: many E. coli, ko: 많은 대장균}, size: 40, count: 4}
