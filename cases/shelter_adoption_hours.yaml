id: 59412
title: 입양 시각 구하기(1)
level: 2
tags: [sql, group-by, date]
sets: [SQL, GROUP BY]
url: https://school.programmers.co.kr/learn/courses/30/lessons/59412
statement:
  ko: >
    ANIMAL_OUTS의 한 행은 보호소에서 입양 간 동물 한 마리입니다. DATETIME은 입양 간 날짜와
    시각입니다.


    날짜는 따지지 않고, 09:00부터 19:59 사이의 입양을 한 시간 단위로 셉니다. 시(9부터 19까지)와 그
    시간대의 입양 건수를 시 오름차순으로 조회하세요.


    제한사항
      - 9시부터 19시까지 시간대마다 입양이 한 건 이상 있습니다. 그 밖의 시간대에도 있을 수 있습니다.
      - 시각은 분 단위이고, 여러 마리가 같은 시각에 입양 갈 수 있습니다.
      - NAME이 NULL인 동물은 엄격 테스트에만 나옵니다.
      - 예시는 Kaggle의 Austin Animal Center Shelter Intakes and Outcomes(ODbL)의 값에 지어낸 값을 더해 만들었습니다.
  en: >
    Each row of ANIMAL_OUTS is an animal that was adopted from a shelter. DATETIME is the date and
    time of its adoption.


    Count the adoptions from 09:00 to 19:59 by the hour, whatever their date. Select each hour,
    from 9 to 19, and its number of adoptions, in ascending order of the hour.


    Limits
      - Each hour from 9 to 19 has at least one adoption. Other hours may have some too.
      - Times are in whole minutes. Several animals may be adopted at the same moment.
      - Only the strict tests have animals whose NAME is NULL.
      - The example mixes made-up values with some from Kaggle's Austin Animal Center Shelter Intakes and Outcomes (ODbL).
style: sql
tables:
  ANIMAL_OUTS:
    ANIMAL_ID: {type: VARCHAR(255), key: true, pattern: "A3#####"}
    ANIMAL_TYPE: {type: VARCHAR(255), values: [Cat, Dog]}
    DATETIME:
      type: DATETIME
      range: [2013-10-01, 2018-01-31]
      step: 60
      edges: [2015-03-16 09:00:00, 2016-09-13 20:00:00]
    NAME:
      type: VARCHAR(255)
      nullable: strict
      values: [Anna, Jack, Katie, Lucy, Meo, Raven, Shadow, Sugar]
    SEX_UPON_OUTCOME:
      type: VARCHAR(255)
      values: [Intact Male, Intact Female, Neutered Male, Spayed Female]
columns: [HOUR, COUNT]
order: [HOUR]
cases:
  - name: example 1
    input:
      ANIMAL_OUTS:
        - [A400110, Cat, 2017-06-01 08:59:00, Ariel, Spayed Female]
        - [A400111, Dog, 2017-06-06 09:00:00, Emily, Spayed Female]
        - [A400112, Dog, 2017-06-11 10:12:00, Cookie, Spayed Female]
        - [A400113, Cat, 2017-06-16 11:05:00, Kaila, Spayed Female]
        - [A400114, Dog, 2017-06-21 11:44:00, Chewy, Spayed Female]
        - [A400115, Dog, 2017-06-26 12:30:00, Jewel, Spayed Female]
        - [A400116, Cat, 2017-06-04 13:30:00, Gia, Spayed Female]
        - [A400117, Dog, 2017-06-09 13:46:00, Lucy, Spayed Female]
        - [A400118, Dog, 2017-06-14 14:18:00, Ella, Spayed Female]
        - [A400119, Cat, 2017-06-19 15:01:00, Anna, Spayed Female]
        - [A400120, Dog, 2017-06-24 16:29:00, Katie, Spayed Female]
        - [A400121, Dog, 2017-06-02 17:51:00, Minnie, Spayed Female]
        - [A400122, Cat, 2017-06-07 18:51:00, Raven, Spayed Female]
        - [A400123, Dog, 2017-06-12 19:09:00, Allie, Spayed Female]
    expected:
      - [9, 1]
      - [10, 1]
      - [11, 2]
      - [12, 1]
      - [13, 2]
      - [14, 1]
      - [15, 1]
      - [16, 1]
      - [17, 1]
      - [18, 1]
      - [19, 1]
hidden:
  accuracy:
    - {name: {en: a few adoptions an hour, ko: 시간대마다 입양 몇 건}, size: 6, count: 18}
    - {name: {en: around 9 and 20 o'clock, ko: 9시와 20시 전후}, family: edges, size: 6, count: 16}
    - {name: {en: adoptions at the same moment, ko: 같은 시각의 입양}, family: ties, size: 6, count: 12}
    - {name: {en: many adoptions, ko: 많은 입양}, size: 40, count: 3}
  strict:
    - {name: {en: animals without a name, ko: 이름이 없는 동물}, family: doubtful, size: 6, count: 6}
