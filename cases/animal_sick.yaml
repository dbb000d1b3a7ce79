id: 59036
title: 아픈 동물 찾기
level: 1
tags: [sql, filtering]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59036
statement:
  ko: >
    ANIMAL_INS의 한 행은 보호소에 들어온 동물 한 마리입니다. ANIMAL_ID는 아이디, NAME은
    이름, INTAKE_CONDITION은 들어올 때의 상태입니다.


    아픈 채로 들어온 동물, 곧 INTAKE_CONDITION이 Sick인 동물의 ANIMAL_ID와 NAME을
    조회하세요. ANIMAL_ID 오름차순으로 정렬합니다.


    제한사항
      - ANIMAL_ID는 동물마다 다르고, 이름은 겹칠 수 있습니다.
      - INTAKE_CONDITION은 Normal, Sick, Injured, Aged 중 하나입니다.
      - NAME이 NULL인 동물은 엄격 테스트에만 나옵니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    Each row of ANIMAL_INS is an animal that came to a shelter. ANIMAL_ID identifies it, NAME is
    what it is called, and INTAKE_CONDITION is the state in which it came.


    Select the ANIMAL_ID and the NAME of each animal that came in ill, which means that its
    INTAKE_CONDITION is Sick. Sort them in ascending order of ANIMAL_ID.


    Limits
      - Each animal has an ANIMAL_ID of its own. Names may be shared.
      - INTAKE_CONDITION is Normal, Sick, Injured or Aged.
      - Only the strict tests have animals whose NAME is NULL.
      - The example's values are from Kaggle's Austin Animal Center Shelter Intakes and Outcomes (ODbL).
style: sql
tables:
  ANIMAL_INS:
    ANIMAL_ID: {type: VARCHAR(255), key: true, pattern: "A3#####"}
    ANIMAL_TYPE: {type: VARCHAR(255), values: [Cat, Dog]}
    DATETIME: {type: DATETIME, range: [2013-10-01, 2018-01-31], step: 60}
    INTAKE_CONDITION: {type: VARCHAR(255), values: [Sick, Sick, Sick, Normal, Injured, Aged]}
    NAME:
      type: VARCHAR(255)
      nullable: strict
      values: [Anna, Jack, Katie, Lucy, Meo, Raven, Shadow, Sugar]
    SEX_UPON_INTAKE:
      type: VARCHAR(255)
      values: [Intact Male, Intact Female, Neutered Male, Spayed Female]
columns: [ANIMAL_ID, NAME]
order: [ANIMAL_ID]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A365172, Dog, 2014-08-26 12:53:00, Normal, Diablo, Neutered Male]
        - [A367012, Dog, 2015-09-16 09:06:00, Sick, Miller, Neutered Male]
        - [A365302, Dog, 2017-01-08 16:34:00, Aged, Minnie, Spayed Female]
        - [A381217, Dog, 2017-07-08 09:41:00, Sick, Cherokee, Neutered Male]
    expected:
      - [A367012, Miller]
      - [A381217, Cherokee]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 4, count: 20}
    - {name: {en: repeated values, ko: 겹치는 값}, family: ties, size: 6, count: 12}
    - {name: {en: more animals, ko: 조금 더 많은 동물}, size: 8, count: 12}
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
  strict:
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: doubtful, size: 6, count: 6}
