id: 59407
title: 이름이 있는 동물의 아이디
level: 1
tags: [sql, nulls]
sets: [SQL, IS NULL]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59407
statement:
  ko: >
    ANIMAL_INS의 한 행은 보호소에 들어온 동물 한 마리입니다. ANIMAL_ID는 그 동물의 아이디,
    NAME은 이름입니다.


    이름이 적혀 있는 동물만 골라 ANIMAL_ID를 오름차순으로 조회하세요.


    제한사항
      - ANIMAL_ID는 동물마다 다르고, 이름은 겹칠 수 있습니다.
      - 이름이 없으면 NAME은 NULL입니다. 빈 문자열인 이름은 없습니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    Each row of ANIMAL_INS is an animal that came to a shelter. ANIMAL_ID identifies it, and NAME
    is what it is called.


    Select the ANIMAL_ID of each animal that has a name, in ascending order.


    Limits
      - Each animal has an ANIMAL_ID of its own. Names may be shared.
      - NAME is NULL for an animal that has none. It is never an empty text.
      - The example's values are from Kaggle's Austin Animal Center Shelter Intakes and Outcomes (ODbL).
style: sql
tables:
  ANIMAL_INS:
    ANIMAL_ID: {type: VARCHAR(255), key: true, pattern: "A3#####"}
    ANIMAL_TYPE: {type: VARCHAR(255), values: [Cat, Dog]}
    DATETIME: {type: DATETIME, range: [2013-10-01, 2018-01-31], step: 60}
    INTAKE_CONDITION: {type: VARCHAR(255), values: [Normal, Sick, Injured, Aged]}
    NAME: {type: VARCHAR(255), nullable: true, values: [Jack, Lucy, Meo, "*Belle", "*Commander"]}
    SEX_UPON_INTAKE:
      type: VARCHAR(255)
      values: [Intact Male, Intact Female, Neutered Male, Spayed Female]
columns: [ANIMAL_ID]
order: [ANIMAL_ID]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A434523, Cat, 2015-11-20 14:18:00, Normal, NULL, Spayed Female]
        - [A562649, Dog, 2014-03-20 18:06:00, Sick, NULL, Spayed Female]
        - [A524634, Dog, 2015-01-02 18:54:00, Normal, "*Belle", Intact Female]
        - [A465637, Dog, 2017-06-04 08:17:00, Injured, "*Commander", Neutered Male]
    expected:
      - [A465637]
      - [A524634]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 4, count: 20}
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: nulls, size: 6, count: 12}
    - {name: {en: shared names, ko: 이름이 같은 동물}, family: ties, size: 6, count: 12}
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
