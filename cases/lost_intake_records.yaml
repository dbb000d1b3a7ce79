id: 59042
title: 없어진 기록 찾기
level: 3
tags: [sql, outer-join]
sets: [SQL, JOIN]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59042
statement:
  ko: >
    ANIMAL_INS에는 보호소에 들어온 동물이, ANIMAL_OUTS에는 입양 간 동물이 한 마리에 한 행씩 적혀
    있습니다. 두 테이블에서 ANIMAL_ID가 같으면 같은 동물이고, NAME은 그 동물의 이름입니다.


    ANIMAL_INS의 행 일부가 사라졌습니다. ANIMAL_OUTS에는 있는데 ANIMAL_INS에는 없는 동물의
    ANIMAL_ID와 NAME을 조회하세요. ANIMAL_ID 오름차순으로 정렬합니다.


    제한사항
      - 이름이 없는 동물의 NAME은 NULL입니다. 서로 다른 동물의 이름이 같을 수 있습니다.
      - 두 테이블에 모두 있는 동물은 종류와 이름이 같고, 들어온 뒤에 입양을 갑니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    ANIMAL_INS has a row for each animal that came to a shelter, and ANIMAL_OUTS one for each that
    was adopted. The same ANIMAL_ID means the same animal, and NAME is what it is called.


    Some rows of ANIMAL_INS have been lost. Select the ANIMAL_ID and the NAME of each animal that is
    in ANIMAL_OUTS but not in ANIMAL_INS, in ascending order of ANIMAL_ID.


    Limits
      - NAME is NULL for an animal that has none. Different animals may share a name.
      - An animal in both tables has the same type and name in each, and left after it came.
      - The example's values are from Kaggle's Austin Animal Center Shelter Intakes and Outcomes (ODbL).
style: sql
tables:
  ANIMAL_INS:
    ANIMAL_ID: {type: VARCHAR(255), key: true, pattern: "A3#####"}
    ANIMAL_TYPE: {type: VARCHAR(255), values: [Cat, Dog]}
    DATETIME: {type: DATETIME, range: [2013-10-01, 2016-12-31]}
    INTAKE_CONDITION: {type: VARCHAR(255), values: [Normal, Sick, Injured, Aged]}
    NAME: {type: VARCHAR(255), nullable: true, values: [Allie, Gia, Lucy, Meo, Spice]}
    SEX_UPON_INTAKE: {type: VARCHAR(255), values: [Intact Male, Neutered Male, Spayed Female]}
  ANIMAL_OUTS:
    ANIMAL_ID: {type: VARCHAR(255), key: true, pattern: "A3#####", matches: ANIMAL_INS.ANIMAL_ID}
    ANIMAL_TYPE: {type: VARCHAR(255), values: [Cat, Dog]}
    DATETIME: {type: DATETIME, range: [2017-01-01, 2018-02-28]}
    NAME: {type: VARCHAR(255), nullable: true, values: [Allie, Gia, Lucy, Meo, Spice]}
    SEX_UPON_OUTCOME: {type: VARCHAR(255), values: [Neutered Male, Spayed Female]}
columns: [ANIMAL_ID, NAME]
order: [ANIMAL_ID]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A352713, Cat, 2017-04-13 16:29:00, Normal, Gia, Spayed Female]
        - [A350375, Cat, 2017-03-06 15:01:00, Normal, Meo, Neutered Male]
      ANIMAL_OUTS:
        - [A349733, Dog, 2017-09-27 19:09:00, Allie, Spayed Female]
        - [A352713, Cat, 2017-04-25 12:25:00, Gia, Spayed Female]
        - [A349990, Cat, 2018-02-02 14:18:00, Spice, Spayed Female]
    expected:
      - [A349733, Allie]
      - [A349990, Spice]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 4, count: 20}
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: nulls, size: 5, count: 12}
    - {name: {en: shared names, ko: 이름이 같은 동물}, family: ties, size: 6, count: 12}
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 4}
