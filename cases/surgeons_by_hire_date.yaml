id: 132203
title: 흉부외과 또는 일반외과 의사 목록 출력하기
level: 1
tags: [sql, filtering, sorting]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/132203
statement:
  ko: >
    DOCTOR에는 병원의 의사가 한 행씩 있습니다. DR_NAME은 이름, DR_ID는 의사 ID, MCDP_CD는
    진료과 코드, HIRE_YMD는 고용된 날입니다.


    진료과 코드가 CS(흉부외과)나 GS(일반외과)인 의사의 DR_NAME, DR_ID, MCDP_CD,
    HIRE_YMD를 조회하세요. 날짜는 YYYY-MM-DD 꼴로 씁니다. 최근에 고용된 의사부터, 같은 날
    고용되었으면 이름 오름차순으로 나열합니다.


    제한사항
      - 고용된 날과 이름이 모두 같은 의사끼리는 어떤 순서여도 됩니다.
      - MCDP_CD와 TLNO는 NULL일 수 있지만, 점수에 들어가는 테스트에는 NULL이 없습니다.
  en: >
    DOCTOR has a row for each doctor of a hospital, with a name (DR_NAME), an ID (DR_ID), a
    department's code (MCDP_CD) and the day of hiring (HIRE_YMD).


    Select the DR_NAME, DR_ID, MCDP_CD and HIRE_YMD (YYYY-MM-DD) of the doctors in CS (thoracic
    surgery) or GS (general surgery). The latest hired comes first, and those hired on one day are
    in ascending order of name.


    Limits
      - Doctors with the same day and name may come in any order.
      - MCDP_CD and TLNO may be NULL, but not in the scored tests.
style: sql
tables:
  DOCTOR:
    DR_NAME: {type: VARCHAR(20), values: [니모, 루피, 벨, 뽀로로, 오로라, 자스민, 티거, 티몬, 패티, 품바]}
    DR_ID: {type: VARCHAR(10), key: true, pattern: "DR201#0###"}
    LCNS_NO: {type: VARCHAR(30), unique: true, pattern: "LC000#####"}
    HIRE_YMD: {type: DATE, range: [2009-01-01, 2021-12-31], edges: [2010-03-01]}
    MCDP_CD: {type: VARCHAR(6), nullable: strict, values: [CS, CS, CS, GS, GS, GS, OS, NP, FM]}
    TLNO: {type: VARCHAR(50), nullable: strict, pattern: "010########"}
columns: [DR_NAME, DR_ID, MCDP_CD, HIRE_YMD]
order: [HIRE_YMD, DR_NAME]
cases:
  - name: example 1
    input:
      DOCTOR:
        - [루피, DR20090029, LC00010001, 2009-03-01, CS, "01085482011"]
        - [패티, DR20090001, LC00010901, 2009-07-01, CS, "01085220122"]
        - [뽀로로, DR20170123, LC00091201, 2017-03-01, GS, "01034969210"]
        - [티거, DR20100011, LC00011201, 2010-03-01, NP, "01034229818"]
        - [품바, DR20090231, LC00011302, 2015-11-01, OS, "01049840278"]
        - [티몬, DR20090112, LC00011162, 2010-03-01, FM, "01094622190"]
        - [니모, DR20200012, LC00911162, 2020-03-01, CS, "01089483921"]
        - [오로라, DR20100031, LC00010327, 2010-11-01, OS, "01098428957"]
        - [자스민, DR20100032, LC00010192, 2010-03-01, GS, "01023981922"]
        - [벨, DR20100039, LC00010562, 2010-07-01, GS, "01058390758"]
    expected:
      - [니모, DR20200012, CS, 2020-03-01]
      - [뽀로로, DR20170123, GS, 2017-03-01]
      - [벨, DR20100039, GS, 2010-07-01]
      - [자스민, DR20100032, GS, 2010-03-01]
      - [패티, DR20090001, CS, 2009-07-01]
      - [루피, DR20090029, CS, 2009-03-01]
hidden:
  accuracy:
    - {name: {en: a few doctors, ko: 의사 몇 명}, size: 5, count: 24}
    - {name: {en: doctors hired on one day, ko: 같은 날 고용된 의사}, family: ties, size: 8, count: 20}
    - {name: {en: many doctors, ko: 많은 의사}, size: 40, count: 4}
  strict:
    - {name: {en: no department or phone number, ko: 진료과나 전화번호가 없는 의사}, family: doubtful, size: 6, count: 6}
