id: 59035
title: 역순 정렬하기
level: 1
tags: [sql, sorting]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59035
statement:
  ko: >
    ANIMAL_INS의 한 행은 보호소에 들어온 동물 한 마리입니다. ANIMAL_ID는 아이디, NAME은
    이름, DATETIME은 들어온 날짜와 시각입니다.


    한 마리도 빼지 말고 NAME과 DATETIME을 조회하세요. ANIMAL_ID 내림차순으로 정렬하되,
    ANIMAL_ID는 결과에 넣지 않습니다.


    제한사항
      - ANIMAL_ID는 동물마다 다르고, 이름은 겹칠 수 있습니다.
      - NAME이 NULL인 동물은 엄격 테스트에만 나옵니다.
      - 예시는 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)의 값에 지어낸 값을 더해 만들었습니다.
  en: >
    Each row of ANIMAL_INS is an animal that came to a shelter. ANIMAL_ID identifies it, NAME is
    what it is called, and DATETIME is the date and time at which it came.


    Select the NAME and the DATETIME of every animal. Sort them in descending order of ANIMAL_ID,
    which the answer does not show.


    Limits
      - Each animal has an ANIMAL_ID of its own. Names may be shared.
      - Only the strict tests have animals whose NAME is NULL.
      - The example mixes made-up values with some from Kaggle's Austin Animal Center Shelter Intakes and Outcomes (ODbL).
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
columns: [NAME, DATETIME]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A414513, Dog, 2016-06-07 09:17:00, Normal, Rocky, Neutered Male]
        - [A414198, Dog, 2015-01-29 15:01:00, Normal, Shelly, Spayed Female]
        - [A414019, Dog, 2016-04-19 13:28:00, Normal, Benji, Neutered Male]
        - [A413789, Dog, 2016-01-03 16:25:00, Normal, Jackie, Spayed Female]
        - [A412626, Dog, 2016-03-13 11:17:00, Normal, "*Sam", Neutered Male]
    expected:
      - [Rocky, 2016-06-07 09:17:00]
      - [Shelly, 2015-01-29 15:01:00]
      - [Benji, 2016-04-19 13:28:00]
      - [Jackie, 2016-01-03 16:25:00]
      - ["*Sam", 2016-03-13 11:17:00]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 4, count: 20}
    - {name: {en: repeated values, ko: 겹치는 값}, family: ties, size: 6, count: 12}
    - {name: {en: more animals, ko: 조금 더 많은 동물}, size: 8, count: 12}
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
  strict:
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: doubtful, size: 6, count: 6}
