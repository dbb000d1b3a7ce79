id: 276036
title: 언어별 개발자 분류하기
level: 4
tags: [sql, bits, case]
sets: [SQL, GROUP BY]
url: https://school.programmers.co.kr/learn/courses/30/lessons/276036
statement:
  ko: >
    SKILLCODES에는 기술의 이름(NAME), 분야(CATEGORY), 코드(CODE)가 있습니다. 코드는
    서로 다른 2의 거듭제곱입니다. DEVELOPERS의 SKILL_CODE는 그 개발자가 가진 기술의 코드를 모두
    더한 값입니다. 예를 들어 400은 코드가 256, 128, 16인 세 기술을 뜻합니다.


    개발자의 등급(GRADE)은 다음 중 처음으로 들어맞는 것입니다. 분야가 Front End인 기술과
    Python을 둘 다 가졌으면 A, C#을 가졌으면 B, 분야가 Front End인 기술을 가졌으면 C입니다.
    어디에도 맞지 않으면 등급이 없습니다.


    등급이 있는 개발자의 GRADE, ID, EMAIL을 조회하세요. GRADE 오름차순으로, 같으면 ID
    오름차순으로 정렬합니다.


    제한사항
      - ID와 EMAIL은 각각 겹치지 않습니다. 채점 데이터에서 이름과 성은 NULL이 아닙니다.
      - SKILLCODES에는 Back End 기술인 Python과 C#, 그리고 Front End 기술이 하나 이상 있습니다.
      - 개발자는 기술이 하나 이상 있고, 그 기술은 모두 SKILLCODES에 있습니다.
      - 채점 데이터의 SKILLCODES는 예시와 같고, A와 B의 조건에 모두 맞는 개발자는 없습니다.
  en: >
    SKILLCODES gives each skill's NAME, CATEGORY and CODE. The codes are different powers of two.
    In DEVELOPERS, SKILL_CODE is the sum of the codes of a developer's skills: 400 stands for the
    three whose codes are 256, 128 and 16.


    A developer's GRADE is the first of these that fits: A for having both Python and a skill of
    the category Front End, B for having C#, and C for having a Front End skill. Anyone else has no
    grade.


    Select the GRADE, ID and EMAIL of each developer who has a grade, in ascending order of GRADE
    and then of ID.


    Limits
      - No two developers share an ID or an EMAIL. In scored tests, names are not NULL.
      - SKILLCODES has Python and C#, which are Back End, and at least one Front End skill.
      - Everyone has at least one skill, and only skills that are in SKILLCODES.
      - In scored tests, SKILLCODES is as in the example, and nobody fits both A and B.
style: sql
tables:
  SKILLCODES:
    NAME: {type: VARCHAR(255), key: true}
    CATEGORY: {type: VARCHAR(255), values: [Back End, Front End]}
    CODE: {type: INT, unique: true}
  DEVELOPERS:
    ID: {type: VARCHAR(255), key: true, pattern: "D1##"}
    FIRST_NAME: {type: VARCHAR(255), nullable: strict, values: [Jerami, Carsen, Kelly, Luka, Cade]}
    LAST_NAME: {type: VARCHAR(255), nullable: strict, values: [Edwards, Garza, Grant, Cory, Cunningham]}
    EMAIL: {type: VARCHAR(255), unique: true, pattern: "user???@grepp.co"}
    SKILL_CODE: INT
columns: [GRADE, ID, EMAIL]
order: [GRADE, ID]
cases:
  - name: example 1
    input:
      SKILLCODES:
        - [C++, Back End, 4]
        - [JavaScript, Front End, 16]
        - [Java, Back End, 128]
        - [Python, Back End, 256]
        - ["C#", Back End, 1024]
        - [React, Front End, 2048]
        - [Vue, Front End, 8192]
        - [Node.js, Back End, 16384]
      DEVELOPERS:
        - [D165, Jerami, Edwards, jerami_edwards@grepp.co, 400]
        - [D161, Carsen, Garza, carsen_garza@grepp.co, 2048]
        - [D164, Kelly, Grant, kelly_grant@grepp.co, 1024]
        - [D163, Luka, Cory, luka_cory@grepp.co, 16384]
        - [D162, Cade, Cunningham, cade_cunningham@grepp.co, 8452]
    expected:
      - [A, D162, cade_cunningham@grepp.co]
      - [A, D165, jerami_edwards@grepp.co]
      - [B, D164, kelly_grant@grepp.co]
      - [C, D161, carsen_garza@grepp.co]
hidden:
  accuracy:
    - {name: {en: a few developers, ko: 개발자 몇 명}, size: 4, count: 24}
    - {name: {en: mixes of skills, ko: 여러 기술의 조합}, size: 8, count: 20}
    - {name: {en: many developers, ko: 많은 개발자}, size: 40, count: 4}
  strict:
    - {name: {en: fits both A and B, ko: A와 B에 모두 맞는 개발자}, family: both_grades, size: 4, count: 4}
    - {name: {en: other skill codes, ko: 예시와 다른 기술 코드}, family: other_codes, size: 6, count: 6}
    - {name: {en: developers without a name, ko: 이름이 없는 개발자}, family: doubtful, size: 6, count: 4}
