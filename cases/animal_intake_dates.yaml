id: 59414
title: DATETIME에서 DATE로 형 변환
level: 2
tags: [sql, date]
sets: [SQL, "String, Date"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59414
statement:
  ko: >
    ANIMAL_INS의 한 행은 보호소에 들어온 동물 한 마리입니다. ANIMAL_ID는 아이디, NAME은
    이름, DATETIME은 들어온 날짜와 시각입니다.


    동물마다 ANIMAL_ID, NAME, 들어온 날짜를 조회하세요. 날짜는 시각을 떼고 2018-01-22처럼
    적습니다. ANIMAL_ID 오름차순으로 정렬합니다.


    제한사항
      - ANIMAL_ID는 동물마다 다르고, 이름은 겹칠 수 있습니다.
      - NAME이 NULL인 동물은 엄격 테스트에만 나옵니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    Each row of ANIMAL_INS is an animal that came to a shelter. ANIMAL_ID identifies it, NAME is
    what it is called, and DATETIME is the date and time at which it came.


    For each animal, select its ANIMAL_ID, its NAME and the day on which it came, written like
    2018-01-22 with no time. Sort in ascending order of ANIMAL_ID.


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
columns: [ANIMAL_ID, NAME, 날짜]
order: [ANIMAL_ID]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A349996, Cat, 2018-01-22 14:32:00, Normal, Sugar, Neutered Male]
        - [A350276, Cat, 2017-08-13 13:50:00, Normal, Jewel, Spayed Female]
        - [A350375, Cat, 2017-03-06 15:01:00, Normal, Meo, Neutered Male]
        - [A352555, Dog, 2014-08-08 04:20:00, Normal, Harley, Spayed Female]
        - [A352713, Cat, 2017-04-13 16:29:00, Normal, Gia, Spayed Female]
    expected:
      - [A349996, Sugar, 2018-01-22]
      - [A350276, Jewel, 2017-08-13]
      - [A350375, Meo, 2017-03-06]
      - [A352555, Harley, 2014-08-08]
      - [A352713, Gia, 2017-04-13]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 4, count: 20}
    - {name: {en: repeated values, ko: 겹치는 값}, family: ties, size: 6, count: 12}
    - {name: {en: more animals, ko: 조금 더 많은 동물}, size: 8, count: 12}
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
  strict:
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: doubtful, size: 6, count: 6}
