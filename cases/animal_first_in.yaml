id: 59405
title: 상위 n개 레코드
level: 1
tags: [sql, sorting]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59405
statement:
  ko: >
    ANIMAL_INS의 한 행은 보호소에 들어온 동물 한 마리입니다. NAME은 그 동물의 이름,
    DATETIME은 들어온 날짜와 시각입니다.


    누구보다 먼저 들어온 동물을 찾아, 그 NAME만 한 행으로 조회하세요.


    제한사항
      - 동물은 한 마리 이상이고, 이름은 겹칠 수 있습니다.
      - 같은 시각에 들어온 동물은 없습니다.
      - NAME이 NULL인 동물은 엄격 테스트에만 나옵니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    Each row of ANIMAL_INS is an animal that came to a shelter. NAME is what it is called, and
    DATETIME is the date and time at which it came.


    Find the animal that came before all the others, and select its NAME alone, as one row.


    Limits
      - There is at least one animal. Names may be shared.
      - No two animals came at the same moment.
      - Only the strict tests have animals whose NAME is NULL.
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
columns: [NAME]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A399552, Dog, 2013-10-14 15:38:00, Normal, Jack, Neutered Male]
        - [A379998, Dog, 2013-10-23 11:42:00, Normal, Disciple, Intact Male]
        - [A370852, Dog, 2013-11-03 15:04:00, Normal, Katie, Spayed Female]
        - [A403564, Dog, 2013-11-18 17:03:00, Normal, Anna, Spayed Female]
    expected:
      - [Jack]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 4, count: 20}
    - {name: {en: arrivals close in time, ko: 비슷한 때에 들어온 동물}, family: edges, size: 6, count: 12}
    - {name: {en: more animals, ko: 조금 더 많은 동물}, size: 8, count: 12}
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
  strict:
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: doubtful, size: 6, count: 6}
