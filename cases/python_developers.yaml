id: 276013
title: Python 개발자 찾기
level: 1
tags: [sql, filtering]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/276013
statement:
  ko: >
    DEVELOPER_INFOS의 한 행은 개발자 한 명입니다. FIRST_NAME은 이름, LAST_NAME은
    성이고, 다룰 줄 아는 기술이 SKILL_1, SKILL_2, SKILL_3에 하나씩 적혀 있습니다.


    세 기술 가운데 Python이 있는 개발자의 ID, EMAIL, FIRST_NAME, LAST_NAME을 ID
    오름차순으로 조회하세요.


    제한사항
      - ID와 EMAIL은 각각 겹치지 않습니다. 채점 데이터에서 이름과 성은 NULL이 아닙니다.
      - 기술은 SKILL_1부터 겹치지 않게 채우고, 남는 칸은 NULL입니다.
      - 채점 데이터의 개발자는 기술이 하나 이상 있습니다.
  en: >
    Each row of DEVELOPER_INFOS is a developer. SKILL_1, SKILL_2 and SKILL_3 each name one of that
    developer's skills.


    Select the ID, EMAIL, FIRST_NAME and LAST_NAME of those who have Python as any of the three, in
    ascending order of ID.


    Limits
      - No two developers share an ID or an EMAIL. In scored tests, names are not NULL.
      - Skills are filled in from SKILL_1 with no repeats, and the columns left over are NULL.
      - In scored tests, everyone has at least one skill.
style: sql
tables:
  DEVELOPER_INFOS:
    ID: {type: VARCHAR(255), key: true, pattern: "D1##"}
    FIRST_NAME: {type: VARCHAR(255), nullable: strict, values: [Jerami, Carsen, Kelly, Luka, Cade]}
    LAST_NAME: {type: VARCHAR(255), nullable: strict, values: [Edwards, Garza, Grant, Cory, Cunningham]}
    EMAIL: {type: VARCHAR(255), unique: true, pattern: "user???@grepp.co"}
    SKILL_1:
      type: VARCHAR(255)
      nullable: strict
      values: [Python, Python, Java, JavaScript, React, "C#", "C++", Node.js, Vue]
    SKILL_2:
      type: VARCHAR(255)
      nullable: true
      values: [Python, Python, Java, JavaScript, React, "C#", "C++", Node.js, Vue]
    SKILL_3:
      type: VARCHAR(255)
      nullable: true
      values: [Python, Python, Java, JavaScript, React, "C#", "C++", Node.js, Vue]
columns: [ID, EMAIL, FIRST_NAME, LAST_NAME]
order: [ID]
cases:
  - name: example 1
    input:
      DEVELOPER_INFOS:
        - [D165, Jerami, Edwards, jerami_edwards@grepp.co, Java, JavaScript, Python]
        - [D161, Carsen, Garza, carsen_garza@grepp.co, React, NULL, NULL]
        - [D164, Kelly, Grant, kelly_grant@grepp.co, "C#", NULL, NULL]
        - [D163, Luka, Cory, luka_cory@grepp.co, Node.js, NULL, NULL]
        - [D162, Cade, Cunningham, cade_cunningham@grepp.co, Vue, C++, Python]
    expected:
      - [D162, cade_cunningham@grepp.co, Cade, Cunningham]
      - [D165, jerami_edwards@grepp.co, Jerami, Edwards]
hidden:
  accuracy:
    - {name: {en: a few developers, ko: 개발자 몇 명}, size: 5, count: 26}
    - {name: {en: fewer than three skills, ko: 기술이 셋보다 적은 개발자}, family: nulls, size: 7, count: 18}
    - {name: {en: many developers, ko: 많은 개발자}, size: 40, count: 4}
  strict:
    - {name: {en: no name or no skill, ko: 이름이나 기술이 없는 개발자}, family: doubtful, size: 6, count: 8}
