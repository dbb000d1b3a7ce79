id: 59409
title: 중성화 여부 파악하기
level: 2
tags: [sql, string, case]
sets: [SQL, "String, Date"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59409
statement:
  ko: >
    ANIMAL_INS의 한 행은 보호소에 들어온 동물 한 마리입니다. ANIMAL_ID는 아이디, NAME은
    이름, SEX_UPON_INTAKE는 들어올 때의 성별과 중성화 여부입니다.


    동물마다 ANIMAL_ID, NAME, 중성화 표시를 조회하세요. 표시는 SEX_UPON_INTAKE에
    Neutered나 Spayed가 들어 있으면 대문자 O, 없으면 대문자 X입니다. ANIMAL_ID 오름차순으로
    정렬합니다.


    제한사항
      - ANIMAL_ID는 동물마다 다르고, 이름은 겹칠 수 있습니다.
      - 성별은 Intact Male, Intact Female, Neutered Male, Spayed Female 중 하나입니다.
      - 엄격 테스트에는 성별이 Unknown인 동물과 NAME이 NULL인 동물도 나옵니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    Each row of ANIMAL_INS is an animal that came to a shelter. ANIMAL_ID identifies it, NAME is
    what it is called, and SEX_UPON_INTAKE tells its sex and whether it was neutered when it came.


    For each animal, select its ANIMAL_ID, its NAME and a mark: the capital letter O if
    SEX_UPON_INTAKE has the word Neutered or Spayed in it, and X if not. Sort in ascending order of
    ANIMAL_ID.


    Limits
      - Each animal has an ANIMAL_ID of its own. Names may be shared.
      - The sex is Intact Male, Intact Female, Neutered Male or Spayed Female.
      - The strict tests also have animals whose sex is Unknown, or whose NAME is NULL.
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
columns: [ANIMAL_ID, NAME, 중성화]
order: [ANIMAL_ID]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A355753, Dog, 2015-09-10 13:14:00, Normal, Elijah, Neutered Male]
        - [A373219, Cat, 2014-07-29 11:43:00, Normal, Ella, Spayed Female]
        - [A382192, Dog, 2015-03-13 13:14:00, Normal, Maxwell 2, Intact Male]
    expected:
      - [A355753, Elijah, O]
      - [A373219, Ella, O]
      - [A382192, Maxwell 2, X]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 4, count: 20}
    - {name: {en: repeated values, ko: 겹치는 값}, family: ties, size: 6, count: 12}
    - {name: {en: more animals, ko: 조금 더 많은 동물}, size: 8, count: 12}
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
  strict:
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: doubtful, size: 6, count: 6}
    - {name: {en: an unknown sex, ko: 성별을 모르는 동물}, family: unknown_sex, size: 4, count: 4}
