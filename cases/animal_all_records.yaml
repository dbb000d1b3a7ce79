id: 59034
title: 모든 레코드 조회하기
level: 1
tags: [sql, sorting]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59034
statement:
  ko: >
    ANIMAL_INS의 한 행은 보호소에 들어온 동물 한 마리입니다. 열은 차례로 아이디(ANIMAL_ID),
    종류(ANIMAL_TYPE), 들어온 때(DATETIME), 그때의 상태(INTAKE_CONDITION),
    이름(NAME), 성별과 중성화 여부(SEX_UPON_INTAKE)입니다.


    모든 행의 여섯 열을 이 순서 그대로 조회하세요. 행은 ANIMAL_ID 오름차순으로 정렬합니다.


    제한사항
      - ANIMAL_ID는 동물마다 다르고, 이름은 겹칠 수 있습니다.
      - NAME이 NULL인 동물은 엄격 테스트에만 나옵니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    Each row of ANIMAL_INS is an animal that came to a shelter. The columns are its id (ANIMAL_ID),
    its kind (ANIMAL_TYPE), when it came (DATETIME), its state then (INTAKE_CONDITION), its name
    (NAME), and its sex and whether it was neutered (SEX_UPON_INTAKE).


    Select all six columns of every row, in that order. Sort the rows in ascending order of
    ANIMAL_ID.


    Limits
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
columns: [ANIMAL_ID, ANIMAL_TYPE, DATETIME, INTAKE_CONDITION, NAME, SEX_UPON_INTAKE]
order: [ANIMAL_ID]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A349996, Cat, 2018-01-22 14:32:00, Normal, Sugar, Neutered Male]
        - [A350276, Cat, 2017-08-13 13:50:00, Normal, Jewel, Spayed Female]
        - [A350375, Cat, 2017-03-06 15:01:00, Normal, Meo, Neutered Male]
        - [A352555, Dog, 2014-08-08 04:20:00, Normal, Harley, Spayed Female]
    expected:
      - [A349996, Cat, 2018-01-22 14:32:00, Normal, Sugar, Neutered Male]
      - [A350276, Cat, 2017-08-13 13:50:00, Normal, Jewel, Spayed Female]
      - [A350375, Cat, 2017-03-06 15:01:00, Normal, Meo, Neutered Male]
      - [A352555, Dog, 2014-08-08 04:20:00, Normal, Harley, Spayed Female]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 4, count: 20}
    - {name: {en: repeated values, ko: 겹치는 값}, family: ties, size: 6, count: 12}
    - {name: {en: more animals, ko: 조금 더 많은 동물}, size: 8, count: 12}
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
  strict:
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: doubtful, size: 6, count: 6}
