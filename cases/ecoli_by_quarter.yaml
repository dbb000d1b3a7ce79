id: 299308
title: 분기별 분화된 대장균의 개체 수 구하기
level: 2
tags: [sql, date, group-by]
sets: [SQL, "String, Date"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/299308
statement:
  ko: >
    ECOLI_DATA의 한 행은 실험실에서 기른 대장균 개체 하나입니다. DIFFERENTIATION_DATE는
    그 개체가 분화해 나온 날입니다.


    연도는 따지지 않고, 분기마다 몇 개체가 나왔는지 세어 보세요. 1~3월이 1분기, 4~6월이 2분기,
    7~9월이 3분기, 10~12월이 4분기입니다. 분기를 1Q처럼 적은 QUARTER와 개체 수
    ECOLI_COUNT를 분기 오름차순으로 조회합니다.


    제한사항
      - ID는 겹치지 않습니다. 부모는 테이블에 있고, 자식보다 ID가 작습니다.
      - 네 분기 모두에 개체가 하나 이상 있습니다.
  en: >
    Each row of ECOLI_DATA is an E. coli that was grown in a laboratory. DIFFERENTIATION_DATE is
    the day on which it split off.


    Count how many split off in each quarter, whatever the year. January to March is quarter 1, and
    so on to October to December, which is 4. Select QUARTER, written like 1Q, and the count,
    ECOLI_COUNT, in ascending order of quarter.


    Limits
      - IDs are all different. A parent is in the table, and has a lower ID than its children.
      - Each of the four quarters has at least one.
style: sql
tables:
  ECOLI_DATA:
    ID: {type: INT, key: true, range: [1, 200]}
    PARENT_ID: {type: INT, nullable: true, references: ECOLI_DATA.ID}
    SIZE_OF_COLONY: {type: INT, range: [1, 120]}
    DIFFERENTIATION_DATE:
      type: DATE
      range: [2019-01-01, 2022-12-31]
      edges: [2020-01-01, 2021-03-31, 2019-04-01, 2020-06-30, 2022-07-01, 2021-09-30, 2019-10-01, 2021-12-31]
    GENOTYPE: {type: INT, range: [1, 31]}
columns: [QUARTER, ECOLI_COUNT]
order: [QUARTER]
cases:
  - name: example 1
    input:
      ECOLI_DATA:
        - [1, NULL, 10, 2019-01-01, 5]
        - [2, NULL, 2, 2019-05-01, 3]
        - [3, 1, 100, 2020-01-01, 4]
        - [4, 2, 17, 2022-04-01, 4]
        - [5, 2, 10, 2020-09-01, 6]
        - [6, 4, 101, 2021-12-01, 22]
    expected:
      - [1Q, 2]
      - [2Q, 2]
      - [3Q, 1]
      - [4Q, 1]
hidden:
  accuracy:
    - {name: {en: a few E. coli, ko: 대장균 몇 개체}, size: 7, count: 18}
    - {name: {en: the ends of quarters, ko: 분기의 첫날과 마지막 날}, family: edges, size: 8, count: 16}
    - {name: {en: the same day, ko: 같은 날 분화한 개체}, family: ties, size: 8, count: 10}
    - {name: {en: many E. coli, ko: 많은 대장균}, size: 40, count: 4}
