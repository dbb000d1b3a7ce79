id: 59041
title: 동명 동물 수 찾기
level: 2
tags: [sql, group-by]
sets: [SQL, GROUP BY]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59041
statement:
  ko: >
    ANIMAL_INS의 한 행은 보호소에 들어온 동물 한 마리입니다. NAME은 그 동물의 이름입니다.


    두 마리 이상이 함께 쓰는 이름마다, 그 NAME과 그 이름을 가진 동물의 수를 조회하세요. 이름이 없는 동물은
    세지 않습니다. NAME 오름차순으로 정렬합니다.


    제한사항
      - 이름이 없으면 NAME은 NULL입니다. 빈 문자열인 이름은 없습니다.
      - 대소문자만 다른 이름은 없습니다.
      - 예시의 값은 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)에서 왔습니다.
  en: >
    Each row of ANIMAL_INS is an animal that came to a shelter. NAME is what it is called.


    For each name that two or more animals have, select the NAME and how many have it. Animals
    without a name are not counted. Sort in ascending order of NAME.


    Limits
      - NAME is NULL for an animal that has none. It is never an empty text.
      - No two names differ only in letter case.
      - The example's values are from Kaggle's Austin Animal Center Shelter Intakes and Outcomes (ODbL).
style: sql
tables:
  ANIMAL_INS:
    ANIMAL_ID: {type: VARCHAR(255), key: true, pattern: "A3#####"}
    ANIMAL_TYPE: {type: VARCHAR(255), values: [Cat, Dog]}
    DATETIME: {type: DATETIME, range: [2013-10-01, 2018-01-31], step: 60}
    INTAKE_CONDITION: {type: VARCHAR(255), values: [Normal, Sick, Injured, Aged]}
    NAME: {type: VARCHAR(255), nullable: true, values: [Ella, Lucy, Raven, Shadow]}
    SEX_UPON_INTAKE:
      type: VARCHAR(255)
      values: [Intact Male, Intact Female, Neutered Male, Spayed Female]
columns: [NAME, COUNT]
order: [NAME]
cases:
  - name: example 1
    input:
      ANIMAL_INS:
        - [A396810, Dog, 2016-08-22 16:13:00, Injured, Raven, Spayed Female]
        - [A377750, Dog, 2017-10-25 17:17:00, Normal, Lucy, Spayed Female]
        - [A355688, Dog, 2014-01-26 13:48:00, Normal, Shadow, Neutered Male]
        - [A399421, Dog, 2015-08-25 14:08:00, Normal, Lucy, Spayed Female]
        - [A400680, Dog, 2017-06-17 13:29:00, Normal, Lucy, Spayed Female]
        - [A410668, Cat, 2015-11-19 13:41:00, Normal, Raven, Spayed Female]
    expected:
      - [Lucy, 3]
      - [Raven, 2]
hidden:
  accuracy:
    - {name: {en: a few animals, ko: 동물 몇 마리}, size: 7, count: 20}
    - {name: {en: shared names, ko: 이름이 같은 동물}, family: ties, size: 8, count: 14}
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: nulls, size: 8, count: 12}
    - {name: {en: many animals, ko: 많은 동물}, size: 40, count: 3}
