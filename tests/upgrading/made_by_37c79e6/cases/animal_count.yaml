id: 59406
title: 동물 수 구하기
level: 2
tags: [sql, aggregate]
sets: [SQL, "SUM, MAX, MIN"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59406
statement:
  ko: >
    ANIMAL_INS의 한 행은 보호소에 들어온 동물 한 마리입니다. ANIMAL_ID는 그 동물의 아이디입니다.


    들어온 동물이 모두 몇 마리인지를 한 행, 한 열로 조회하세요.


    제한사항
      - 동물은 한 마리 이상입니다.
      - ANIMAL_ID는 동물마다 다르고, 이름은 겹칠 수 있습니다.
      - NAME이 NULL인 동물은 엄격 테스트에만 나옵니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    Each row of ANIMAL_INS is an animal that came to a shelter. ANIMAL_ID identifies it.


    Select how many animals came in all, as one row of one column.


    Limits
      - There is at least one animal.
      - Each animal has an ANIMAL_ID of its own. Names may be shared.
      - Only the strict tests have animals whose NAME is NULL.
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
      nullable: strict
      values: [Anna, Jack, Katie, Lucy, Meo, Raven, Shadow, Sugar]
    SEX_UPON_INTAKE:
      type: VARCHAR(255)
      values: [Intact Male, Intact Female, Neutered Male, Spayed Female]
columns: [COUNT]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A399552, Dog, 2013-10-14 15:38:00, Normal, Jack, Neutered Male]
        - [A379998, Dog, 2013-10-23 11:42:00, Normal, Disciple, Intact Male]
        - [A370852, Dog, 2013-11-03 15:04:00, Normal, Katie, Spayed Female]
        - [A403564, Dog, 2013-11-18 17:03:00, Normal, Anna, Spayed Female]
    expected:
      - [4]
  - input: {ANIMAL_INS: [["A1", "Cat", "2014-01-01 10:00:00", "Normal", "Nabi", "Intact Male"]]}
    expected: [[1]]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 4, count: 20}
    - {name: {en: shared names, ko: 이름이 같은 동물}, family: ties, size: 6, count: 12}
    - {name: {en: more animals, ko: 조금 더 많은 동물}, size: 8, count: 12}
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
  strict:
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: doubtful, size: 6, count: 6}
