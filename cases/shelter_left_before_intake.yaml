id: 59043
title: 있었는데요 없었습니다
level: 3
tags: [sql, join, date]
sets: [SQL, JOIN]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59043
statement:
  ko: >
    ANIMAL_INS에는 보호소에 들어온 동물이, ANIMAL_OUTS에는 입양 간 동물이 한 마리에 한 행씩
    적혀 있습니다. ANIMAL_ID가 같으면 같은 동물이고, NAME은 그 이름입니다. DATETIME은
    ANIMAL_INS에서는 들어온 때, ANIMAL_OUTS에서는 입양 간 때입니다.


    입양 기록 가운데 날짜가 잘못 적힌 것이 있습니다. 들어오기도 전에 입양 간 것으로 되어 있는 동물의
    ANIMAL_ID와 NAME을 조회하세요. 먼저 들어온 동물부터 나열합니다.


    제한사항
      - ANIMAL_ID는 동물마다 다르고, 이름은 겹칠 수 있습니다.
      - ANIMAL_OUTS의 동물은 모두 ANIMAL_INS에도 있고, 두 테이블에서 종류와 이름이 같습니다.
      - 같은 시각에 들어온 동물은 없습니다.
      - 한 동물의 두 DATETIME은 이틀 이상 차이 납니다. 엄격 테스트에서는 더 가깝거나 같을 수 있습니다.
      - NAME이 NULL인 동물은 엄격 테스트에만 나옵니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    ANIMAL_INS has a row for each animal that came to a shelter, and ANIMAL_OUTS one for each that
    was adopted. The same ANIMAL_ID means the same animal, and NAME is what it is called. DATETIME
    is when it came in ANIMAL_INS, and when it was adopted in ANIMAL_OUTS.


    Some adoptions were recorded with a wrong date. Select the ANIMAL_ID and the NAME of each
    animal that, by the records, was adopted before it came. List them in the order in which they
    came, earliest first.


    Limits
      - Each animal has an ANIMAL_ID of its own. Names may be shared.
      - Every animal in ANIMAL_OUTS is in ANIMAL_INS too, with the same type and name.
      - No two animals came at the same moment.
      - An animal's two times are at least two days apart. In the strict tests they may be closer, or equal.
      - Only the strict tests have animals whose NAME is NULL.
      - The example's values are from Kaggle's Austin Animal Center Shelter Intakes and Outcomes (ODbL).
style: sql
tables:
  ANIMAL_INS:
    ANIMAL_ID: {type: VARCHAR(255), key: true, pattern: "A3#####"}
    ANIMAL_TYPE: {type: VARCHAR(255), values: [Cat, Dog]}
    DATETIME: {type: DATETIME, range: [2014-10-01, 2017-08-31], step: 60, unique: true}
    INTAKE_CONDITION: {type: VARCHAR(255), values: [Normal, Sick, Injured, Aged]}
    NAME:
      type: VARCHAR(255)
      nullable: strict
      values: [Anna, Jack, Katie, Lucy, Meo, Raven, Shadow, Sugar]
    SEX_UPON_INTAKE:
      type: VARCHAR(255)
      values: [Intact Male, Intact Female, Neutered Male, Spayed Female]
  ANIMAL_OUTS:
    ANIMAL_ID: {type: VARCHAR(255), key: true, references: ANIMAL_INS.ANIMAL_ID}
    ANIMAL_TYPE: {type: VARCHAR(255), values: [Cat, Dog]}
    DATETIME: {type: DATETIME, range: [2013-10-01, 2018-01-31], step: 60}
    NAME:
      type: VARCHAR(255)
      nullable: strict
      values: [Anna, Jack, Katie, Lucy, Meo, Raven, Shadow, Sugar]
    SEX_UPON_OUTCOME:
      type: VARCHAR(255)
      values: [Intact Male, Intact Female, Neutered Male, Spayed Female]
columns: [ANIMAL_ID, NAME]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A350276, Cat, 2017-08-13 13:50:00, Normal, Jewel, Spayed Female]
        - [A381217, Dog, 2017-07-08 09:41:00, Sick, Cherokee, Neutered Male]
      ANIMAL_OUTS:
        - [A350276, Cat, 2018-01-28 17:51:00, Jewel, Spayed Female]
        - [A381217, Dog, 2017-06-09 18:51:00, Cherokee, Neutered Male]
    expected:
      - [A381217, Cherokee]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 6, count: 22}
    - {name: {en: shared names, ko: 이름이 같은 동물}, family: ties, size: 8, count: 14}
    - name: {en: animals that were not adopted, ko: 입양 가지 않은 동물}
      family: unmatched
      size: 8
      count: 10
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
  strict:
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: doubtful, size: 6, count: 6}
    - {name: {en: in and out on one day, ko: 같은 날의 입소와 입양}, family: same_day, size: 5, count: 8}
