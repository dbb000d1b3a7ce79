id: 59047
title: 이름에 el이 들어가는 동물 찾기
level: 2
tags: [sql, string]
sets: [SQL, "String, Date"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59047
statement:
  ko: >
    ANIMAL_INS의 한 행은 보호소에 들어온 동물 한 마리입니다. ANIMAL_ID는 아이디, NAME은
    이름이고, ANIMAL_TYPE이 Dog이면 개입니다.


    이름 어딘가에 el이 있는 개의 ANIMAL_ID와 NAME을 조회하세요. 대소문자는 가리지 않으므로 El이나
    EL도 해당합니다. NAME 오름차순으로, 이름이 같으면 ANIMAL_ID 오름차순으로 정렬합니다.


    제한사항
      - ANIMAL_ID는 동물마다 다르고, 이름은 겹칠 수 있습니다.
      - 이름은 영문 대문자로 시작하고, 대소문자만 다른 이름은 없습니다.
      - NAME이 NULL인 동물은 엄격 테스트에만 나옵니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    Each row of ANIMAL_INS is an animal that came to a shelter. ANIMAL_ID identifies it, NAME is
    what it is called, and its ANIMAL_TYPE is Dog if it is a dog.


    Select the ANIMAL_ID and the NAME of each dog that has el anywhere in its name. Letter case
    does not matter, so El and EL count too. Sort in ascending order of NAME, and then of
    ANIMAL_ID.


    Limits
      - Each animal has an ANIMAL_ID of its own. Names may be shared.
      - A name starts with a capital letter, and no two differ only in letter case.
      - Only the strict tests have animals whose NAME is NULL.
      - The example's values are from Kaggle's Austin Animal Center Shelter Intakes and Outcomes (ODbL).
style: sql
tables:
  ANIMAL_INS:
    ANIMAL_ID: {type: VARCHAR(255), key: true, pattern: "A3#####"}
    ANIMAL_TYPE: {type: VARCHAR(255), values: [Dog, Dog, Dog, Cat]}
    DATETIME: {type: DATETIME, range: [2013-10-01, 2018-01-31], step: 60}
    INTAKE_CONDITION: {type: VARCHAR(255), values: [Normal, Sick, Injured, Aged]}
    NAME:
      type: VARCHAR(255)
      nullable: strict
      values: [Ariel, Elijah, Ella, Jewel, Maxwell 2, Shelly, Bj, Emily, Harley]
    SEX_UPON_INTAKE:
      type: VARCHAR(255)
      values: [Intact Male, Intact Female, Neutered Male, Spayed Female]
columns: [ANIMAL_ID, NAME]
order: [NAME, ANIMAL_ID]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A355753, Dog, 2015-09-10 13:14:00, Normal, Elijah, Neutered Male]
        - [A352872, Dog, 2015-07-09 17:51:00, Aged, Peanutbutter, Neutered Male]
        - [A353259, Dog, 2016-05-08 12:57:00, Injured, Bj, Neutered Male]
        - [A373219, Cat, 2014-07-29 11:43:00, Normal, Ella, Spayed Female]
        - [A382192, Dog, 2015-03-13 13:14:00, Normal, Maxwell 2, Intact Male]
    expected:
      - [A355753, Elijah]
      - [A382192, Maxwell 2]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 4, count: 20}
    - {name: {en: shared names, ko: 이름이 같은 동물}, family: ties, size: 6, count: 12}
    - {name: {en: more animals, ko: 조금 더 많은 동물}, size: 8, count: 12}
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
  strict:
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: doubtful, size: 6, count: 6}
