id: 301646
title: 특정 형질을 가지는 대장균 찾기
level: 1
tags: [sql, bits]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/301646
statement:
  ko: >
    ECOLI_DATA의 한 행은 실험실에서 기른 대장균 개체 하나입니다. GENOTYPE은 형질을 비트로
    나타냅니다. 이진수로 썼을 때 오른쪽에서 n번째 자리가 1이면 n번 형질이 있습니다. 예를 들어 13은
    1101이므로 1, 3, 4번 형질을 뜻합니다.


    1번과 3번 형질 중 적어도 하나가 있고 2번 형질은 없는 개체가 몇인지 COUNT 한 열로 조회하세요.


    제한사항
      - ID는 겹치지 않습니다. 부모는 테이블에 있고, 자식보다 ID가 작습니다.
      - GENOTYPE은 양수이고, 조건에 맞는 개체는 하나 이상입니다.
  en: >
    Each row of ECOLI_DATA is an E. coli that was grown in a laboratory. GENOTYPE holds its traits
    as bits: it has trait n if the nth binary digit from the right is 1. So 13, or 1101, means
    traits 1, 3 and 4.


    Count those that lack trait 2 and have trait 1, trait 3 or both. Select the number as the one
    column COUNT.


    Limits
      - IDs are all different. A parent is in the table, and has a lower ID than its children.
      - GENOTYPE is positive, and at least one row is counted.
style: sql
tables:
  ECOLI_DATA:
    ID: {type: INT, key: true, range: [1, 200]}
    PARENT_ID: {type: INT, nullable: true, references: ECOLI_DATA.ID}
    SIZE_OF_COLONY: {type: INT, range: [1, 120]}
    DIFFERENTIATION_DATE: {type: DATE, range: [2019-01-01, 2022-12-31]}
    GENOTYPE: {type: INT, range: [1, 31]}
columns: [COUNT]
cases:
  - name: example 1
    input:
      ECOLI_DATA:
        - [1, NULL, 10, 2019-01-01, 8]
        - [2, NULL, 2, 2019-01-01, 15]
        - [3, 2, 100, 2020-01-01, 1]
        - [4, 2, 16, 2020-01-01, 13]
    expected:
      - [2]
hidden:
  accuracy:
    - {name: {en: a few E. coli, ko: 대장균 몇 개체}, size: 5, count: 26}
    - {name: {en: the same traits, ko: 형질이 같은 개체}, family: ties, size: 8, count: 16}
    - {name: {en: many E. coli, ko: 많은 대장균}, size: 40, count: 5}
