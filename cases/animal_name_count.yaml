id: 59408
title: 중복 제거하기
level: 2
tags: [sql, aggregate]
sets: [SQL, "SUM, MAX, MIN"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59408
statement:
  ko: >
    ANIMAL_INS의 한 행은 보호소에 들어온 동물 한 마리입니다. NAME은 그 동물의 이름입니다.


    서로 다른 이름이 몇 가지인지를 한 행, 한 열로 조회하세요. 여러 마리가 쓰는 이름도 한 가지이고, NULL은
    이름으로 치지 않습니다.


    제한사항
      - 이름이 있는 동물이 한 마리 이상 있습니다.
      - 이름이 없으면 NAME은 NULL입니다. 빈 문자열인 이름은 없습니다.
      - 대소문자만 다른 이름은 없습니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    Each row of ANIMAL_INS is an animal that came to a shelter. NAME is what it is called.


    Select how many different names there are, as one row of one column. A name that several
    animals have counts once, and NULL is not a name.


    Limits
      - At least one animal has a name.
      - NAME is NULL for an animal that has none. It is never an empty text.
      - No two names differ only in letter case.
      - The example's values are from Kaggle's Austin Animal Center Shelter Intakes and Outcomes (ODbL).
style: sql
tables:
  ANIMAL_INS:
    ANIMAL_ID: {type: VARCHAR(255), key: true, pattern: "A3#####"}
    ANIMAL_TYPE: {type: VARCHAR(255), values: [Cat, Dog]}
    DATETIME: {type: DATETIME, range: [2013-10-01, 2018-01-31], step: 60}
    INTAKE_CONDITION: {type: VARCHAR(255), values: [Normal, Sick, Injured, Aged]}
    NAME:
      type: VARCHAR(255)
      nullable: true
      values: [Anna, Jack, Katie, Lucy, Meo, Raven, "*Sam", "*Sweetie"]
    SEX_UPON_INTAKE:
      type: VARCHAR(255)
      values: [Intact Male, Intact Female, Neutered Male, Spayed Female]
columns: [COUNT]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A562649, Dog, 2014-03-20 18:06:00, Sick, NULL, Spayed Female]
        - [A412626, Dog, 2016-03-13 11:17:00, Normal, "*Sam", Neutered Male]
        - [A563492, Dog, 2014-10-24 14:45:00, Normal, "*Sam", Neutered Male]
        - [A513956, Dog, 2017-06-14 11:54:00, Normal, "*Sweetie", Spayed Female]
    expected:
      - [2]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 6, count: 20}
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: nulls, size: 6, count: 12}
    - {name: {en: shared names, ko: 이름이 같은 동물}, family: ties, size: 6, count: 12}
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
