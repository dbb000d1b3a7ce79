id: 59411
title: 오랜 기간 보호한 동물(2)
level: 3
tags: [sql, join, date]
sets: [SQL, "String, Date"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59411
statement:
  ko: >
    ANIMAL_INS에는 보호소에 들어온 동물이, ANIMAL_OUTS에는 입양 간 동물이 한 마리에 한 행씩
    적혀 있습니다. ANIMAL_ID가 같으면 같은 동물이고, NAME은 그 이름입니다. DATETIME은
    ANIMAL_INS에서는 들어온 때, ANIMAL_OUTS에서는 입양 간 때입니다.


    들어온 때부터 입양 간 때까지가 보호 기간입니다. 입양 간 동물을 보호 기간이 긴 쪽부터 늘어놓았을 때, 앞의
    두 마리의 ANIMAL_ID와 NAME을 그 순서대로 조회하세요.


    제한사항
      - ANIMAL_ID는 동물마다 다르고, 이름은 겹칠 수 있습니다.
      - ANIMAL_OUTS의 동물은 모두 ANIMAL_INS에도 있고, 두 테이블에서 종류와 이름이 같습니다.
      - 입양 간 동물은 두 마리 이상이고, 입양은 들어온 뒤의 일입니다.
      - 가장 긴 두 보호 기간은 각각 다른 어느 보호 기간과도 이틀 이상 차이 납니다.
      - NAME이 NULL인 동물은 엄격 테스트에만 나옵니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    ANIMAL_INS has a row for each animal that came to a shelter, and ANIMAL_OUTS one for each that
    was adopted. The same ANIMAL_ID means the same animal, and NAME is what it is called. DATETIME
    is when it came in ANIMAL_INS, and when it was adopted in ANIMAL_OUTS.


    A stay lasts from an animal's arrival to its adoption. Select the ANIMAL_ID and the NAME of the
    two adopted animals that stayed the longest, with the longer stay first.


    Limits
      - Each animal has an ANIMAL_ID of its own. Names may be shared.
      - Every animal in ANIMAL_OUTS is in ANIMAL_INS too, with the same type and name.
      - At least two animals were adopted, each after it came.
      - Each of the two longest stays differs from every other by at least two days.
      - Only the strict tests have animals whose NAME is NULL.
      - The example's values are from Kaggle's Austin Animal Center Shelter Intakes and Outcomes (ODbL).
style: sql
tables:
  ANIMAL_INS:
    ANIMAL_ID: {type: VARCHAR(255), key: true, pattern: "A3#####"}
    ANIMAL_TYPE: {type: VARCHAR(255), values: [Cat, Dog]}
    DATETIME: {type: DATETIME, range: [2013-10-01, 2016-12-31], step: 60}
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
        - [A354597, Cat, 2014-05-02 12:16:00, Normal, Ariel, Spayed Female]
        - [A362707, Dog, 2016-01-27 12:27:00, Sick, Girly Girl, Spayed Female]
        - [A370507, Cat, 2014-10-27 14:43:00, Normal, Emily, Spayed Female]
        - [A414513, Dog, 2016-06-07 09:17:00, Normal, Rocky, Neutered Male]
      ANIMAL_OUTS:
        - [A354597, Cat, 2014-06-03 12:30:00, Ariel, Spayed Female]
        - [A362707, Dog, 2017-01-10 10:44:00, Girly Girl, Spayed Female]
        - [A370507, Cat, 2015-08-15 09:24:00, Emily, Spayed Female]
    expected:
      - [A362707, Girly Girl]
      - [A370507, Emily]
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
    - name: {en: a short stay over New Year, ko: 해를 넘긴 짧은 보호 기간}
      family: new_year
      size: 4
      count: 4
