id: 301647
title: 부모의 형질을 모두 가지는 대장균 찾기
level: 2
tags: [sql, bits, join]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/301647
statement:
  ko: >
    ECOLI_DATA의 한 행은 실험실에서 기른 대장균 개체 하나입니다. PARENT_ID는 그 개체가 갈라져
    나온 부모의 ID이고, 부모가 없으면 NULL입니다. GENOTYPE은 형질을 비트로 나타냅니다. 이진수로 썼을
    때 오른쪽에서 n번째 자리가 1이면 n번 형질이 있습니다. 예를 들어 13은 1101이므로 1, 3, 4번
    형질을 뜻합니다.


    부모에게 있는 형질을 하나도 빠짐없이 가진 개체를 찾으세요. 다른 형질이 더 있어도 되고, 부모가 없는 개체는
    뺍니다. ID, GENOTYPE, 부모의 GENOTYPE(PARENT_GENOTYPE)을 ID 오름차순으로
    조회합니다.


    제한사항
      - ID는 겹치지 않습니다. 부모는 테이블에 있고, 자식보다 ID가 작습니다.
      - GENOTYPE은 양수입니다.
  en: >
    Each row of ECOLI_DATA is an E. coli that was grown in a laboratory. PARENT_ID is the ID of the
    parent that it split from, or NULL if it has none. GENOTYPE holds its traits as bits: it has
    trait n if the nth binary digit from the right is 1. So 13, or 1101, means traits 1, 3 and 4.


    Find those that have every trait that their parent has, and perhaps more. One without a parent
    is left out. Select ID, GENOTYPE and the parent's GENOTYPE (PARENT_GENOTYPE), in ascending
    order of ID.


    Limits
      - IDs are all different. A parent is in the table, and has a lower ID than its children.
      - GENOTYPE is positive.
style: sql
tables:
  ECOLI_DATA:
    ID: {type: INT, key: true, range: [1, 200]}
    PARENT_ID: {type: INT, nullable: true, references: ECOLI_DATA.ID}
    SIZE_OF_COLONY: {type: INT, range: [1, 120]}
    DIFFERENTIATION_DATE: {type: DATE, range: [2019-01-01, 2022-12-31]}
    GENOTYPE: {type: INT, range: [1, 31]}
columns: [ID, GENOTYPE, PARENT_GENOTYPE]
order: [ID]
cases:
  - name: example 1
    input:
      ECOLI_DATA:
        - [1, NULL, 10, 2019-01-01, 1]
        - [2, 1, 2, 2019-01-01, 1]
        - [3, 1, 100, 2020-01-01, 3]
        - [4, 2, 16, 2020-01-01, 2]
        - [5, 4, 17, 2020-01-01, 8]
        - [6, 3, 101, 2021-01-01, 5]
        - [7, 2, 101, 2022-01-01, 5]
        - [8, 6, 1, 2022-01-01, 13]
    expected:
      - [2, 1, 1]
      - [3, 3, 1]
      - [7, 5, 1]
      - [8, 13, 5]
hidden:
  accuracy:
    - {name: {en: a few E. coli, ko: 대장균 몇 개체}, size: 6, count: 28}
    - {name: {en: the same traits, ko: 형질이 같은 개체}, family: ties, size: 8, count: 16}
    - {name: {en: many E. coli, ko: 많은 대장균}, size: 40, count: 4}
