id: 59038
title: 최솟값 구하기
level: 2
tags: [sql, aggregate]
sets: [SQL, "SUM, MAX, MIN"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59038
statement:
  ko: >
    ANIMAL_INS의 한 행은 보호소에 들어온 동물 한 마리입니다. DATETIME은 그 동물이 들어온 날짜와
    시각입니다.


    첫 동물이 들어온 때, 곧 가장 이른 DATETIME을 한 행으로 조회하세요. 날짜와 시각을 모두 보여 줍니다.


    제한사항
      - 동물은 한 마리 이상입니다.
      - 같은 시각에 들어온 동물은 없습니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    Each row of ANIMAL_INS is an animal that came to a shelter. DATETIME is the date and time at
    which it came.


    Select the moment at which the first animal came, with both its date and its time, as one row.


    Limits
      - There is at least one animal.
      - No two animals came at the same moment.
      - The example's values are from Kaggle's Austin Animal Center Shelter Intakes and Outcomes (ODbL).
style: sql
tables:
  ANIMAL_INS:
    ANIMAL_ID: {type: VARCHAR(255), key: true, pattern: "A3#####"}
    ANIMAL_TYPE: {type: VARCHAR(255), values: [Cat, Dog]}
    DATETIME:
      type: DATETIME
      range: [2013-10-01, 2018-01-31]
      step: 60
      unique: true
      edges: [2015-06-15 12:00:00]
    INTAKE_CONDITION: {type: VARCHAR(255), values: [Normal, Sick, Injured, Aged]}
    NAME:
      type: VARCHAR(255)
      nullable: strict
      values: [Anna, Jack, Katie, Lucy, Meo, Raven, Shadow, Sugar]
    SEX_UPON_INTAKE:
      type: VARCHAR(255)
      values: [Intact Male, Intact Female, Neutered Male, Spayed Female]
columns: [DATETIME]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A399552, Dog, 2013-10-14 15:38:00, Normal, Jack, Neutered Male]
        - [A379998, Dog, 2013-10-23 11:42:00, Normal, Disciple, Intact Male]
        - [A370852, Dog, 2013-11-03 15:04:00, Normal, Katie, Spayed Female]
        - [A403564, Dog, 2013-11-18 17:03:00, Normal, Anna, Spayed Female]
    expected:
      - [2013-10-14 15:38:00]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 4, count: 20}
    - {name: {en: arrivals close in time, ko: 비슷한 때에 들어온 동물}, family: edges, size: 6, count: 12}
    - {name: {en: more animals, ko: 조금 더 많은 동물}, size: 8, count: 12}
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
