id: 59046
title: 루시와 엘라 찾기
level: 2
tags: [sql, string, filtering]
sets: [SQL, "String, Date"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59046
statement:
  ko: >
    ANIMAL_INS의 한 행은 보호소에 들어온 동물 한 마리입니다. ANIMAL_ID는 아이디, NAME은
    이름, SEX_UPON_INTAKE는 들어올 때의 성별과 중성화 여부입니다.


    찾는 이름은 Lucy, Ella, Pickle, Rogan, Sabrina, Mitty 여섯 개입니다.
    NAME이 이 중 하나와 같은 동물의 ANIMAL_ID, NAME, SEX_UPON_INTAKE를
    ANIMAL_ID 오름차순으로 조회하세요.


    제한사항
      - ANIMAL_ID는 동물마다 다르고, 이름은 겹칠 수 있습니다.
      - 찾는 이름과 대소문자만 다른 이름은 없습니다.
      - Lucy 2처럼 찾는 이름을 포함하는 더 긴 이름은 엄격 테스트에만 나옵니다.
      - NAME이 NULL인 동물은 엄격 테스트에만 나옵니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    Each row of ANIMAL_INS is an animal that came to a shelter. ANIMAL_ID identifies it, NAME is
    what it is called, and SEX_UPON_INTAKE tells its sex and whether it was neutered when it came.


    Six names are wanted: Lucy, Ella, Pickle, Rogan, Sabrina and Mitty. Select the ANIMAL_ID, the
    NAME and the SEX_UPON_INTAKE of each animal whose NAME is one of them, in ascending order of
    ANIMAL_ID.


    Limits
      - Each animal has an ANIMAL_ID of its own. Names may be shared.
      - No name differs from a wanted one only in letter case.
      - Only the strict tests have a longer name that contains a wanted one, such as Lucy 2.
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
      values: [Lucy, Ella, Pickle, Rogan, Sabrina, Mitty, Ariel, Bj, Tux]
    SEX_UPON_INTAKE:
      type: VARCHAR(255)
      values: [Intact Male, Intact Female, Neutered Male, Spayed Female]
columns: [ANIMAL_ID, NAME, SEX_UPON_INTAKE]
order: [ANIMAL_ID]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A373219, Cat, 2014-07-29 11:43:00, Normal, Ella, Spayed Female]
        - [A377750, Dog, 2017-10-25 17:17:00, Normal, Lucy, Spayed Female]
        - [A353259, Dog, 2016-05-08 12:57:00, Injured, Bj, Neutered Male]
        - [A354540, Cat, 2014-12-11 11:48:00, Normal, Tux, Neutered Male]
        - [A354597, Cat, 2014-05-02 12:16:00, Normal, Ariel, Spayed Female]
    expected:
      - [A373219, Ella, Spayed Female]
      - [A377750, Lucy, Spayed Female]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 4, count: 20}
    - {name: {en: shared names, ko: 이름이 같은 동물}, family: ties, size: 6, count: 12}
    - {name: {en: more animals, ko: 조금 더 많은 동물}, size: 8, count: 12}
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
  strict:
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: doubtful, size: 6, count: 6}
    - {name: {en: longer names, ko: 더 긴 이름}, family: longer_names, size: 4, count: 6}
