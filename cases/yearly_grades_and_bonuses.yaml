id: 284528
title: 연간 평가점수에 해당하는 평가 등급 및 성과금 조회하기
level: 4
tags: [sql, group-by, case]
sets: [SQL, GROUP BY]
url: https://school.programmers.co.kr/learn/courses/30/lessons/284528
statement:
  ko: >
    HR_DEPARTMENT는 부서, HR_EMPLOYEES는 사원 명단입니다. EMP_NO는 사번,
    EMP_NAME은 이름, SAL은 연봉입니다. HR_GRADE에는 사원이 2022년의 각
    반기(HALF_YEAR)에 받은 평가 점수(SCORE)가 있습니다.


    두 반기 점수의 평균으로 등급과 성과금을 정합니다. 평균은 반올림하지 않습니다. 96점 이상이면 S 등급으로
    연봉의 20%, 그 아래로 90점 이상이면 A 등급으로 15%, 그 아래로 80점 이상이면 B 등급으로 10%를
    받습니다. 80점 미만이면 C 등급이고 성과금은 0입니다.


    모든 사원의 EMP_NO, EMP_NAME, 등급(GRADE), 성과금(BONUS)을 EMP_NO 오름차순으로
    조회하세요.


    제한사항
      - 사원마다 HR_GRADE에 2022년 1반기와 2반기의 행이 하나씩 있습니다. 점수는 100 이하의 정수입니다.
      - 사번은 일곱 자리이고, 사번과 이름은 각각 겹치지 않습니다. 연봉은 1,000,000의 배수입니다.
      - 사원의 부서는 HR_DEPARTMENT에 있습니다. 채점 데이터에는 사원이 없는 부서가 없습니다.
  en: >
    HR_DEPARTMENT lists a company's departments, and HR_EMPLOYEES its employees, each with a number
    (EMP_NO), a name (EMP_NAME) and a yearly salary (SAL). HR_GRADE has the SCORE that an employee
    got in each half (HALF_YEAR) of 2022.


    The average of the two scores, not rounded, decides a grade and a bonus. From 96 up, the grade
    is S and the bonus is 20% of the salary. Otherwise it is A and 15% from 90, B and 10% from 80,
    and C with a bonus of 0 below that.


    Select every employee's EMP_NO, EMP_NAME, GRADE and BONUS, in ascending order of EMP_NO.


    Limits
      - Each employee has two rows in HR_GRADE, for halves 1 and 2 of 2022. A score is a whole number up to 100.
      - EMP_NO has seven digits. No two employees share it or a name. SAL is a multiple of 1,000,000.
      - Each employee's department is in HR_DEPARTMENT. In scored tests, no department is empty.
style: sql
tables:
  HR_DEPARTMENT:
    DEPT_ID: {type: VARCHAR(255), key: true, values: [D0001, D0002, D0003]}
    DEPT_NAME_KR: {type: VARCHAR(255), values: [법무팀, 인사팀, 총무팀]}
    DEPT_NAME_EN: {type: VARCHAR(255), values: [Law Dep, Human resources, General Affairs]}
    LOCATION: {type: VARCHAR(255), values: [그렙타워 4층]}
  HR_EMPLOYEES:
    EMP_NO: {type: VARCHAR(255), key: true, pattern: "201#00#"}
    EMP_NAME: {type: VARCHAR(255), unique: true, pattern: "사원##"}
    DEPT_ID: {type: VARCHAR(255), references: HR_DEPARTMENT.DEPT_ID}
    POSITION: {type: VARCHAR(255), values: [팀원, 팀원, 팀장]}
    EMAIL: {type: VARCHAR(255), unique: true, pattern: "user??@grep.com"}
    COMP_TEL: {type: VARCHAR(255), unique: true, pattern: "031-8000-1###"}
    HIRE_DATE: {type: DATE, range: [2010-01-01, 2020-12-31]}
    SAL: {type: NUMBER, range: [40000000, 80000000], step: 1000000}
  HR_GRADE:
    EMP_NO: {type: VARCHAR(255), key: true, references: HR_EMPLOYEES.EMP_NO}
    YEAR: {type: NUMBER, values: [2022]}
    HALF_YEAR: {type: NUMBER, key: true, values: [1, 2]}
    SCORE: {type: NUMBER, range: [60, 100]}
columns: [EMP_NO, EMP_NAME, GRADE, BONUS]
order: [EMP_NO]
cases:
  - name: example 1
    input:
      HR_DEPARTMENT:
        - [D0001, 법무팀, Law Dep, 그렙타워 4층]
        - [D0002, 인사팀, Human resources, 그렙타워 4층]
        - [D0003, 총무팀, General Affairs, 그렙타워 4층]
      HR_EMPLOYEES:
        - ["2017002", 정호식, D0001, 팀장, hosick_jung@grep.com, 031-8000-1101, 2017-03-01, 65000000]
        - ["2018001", 김민석, D0001, 팀원, minseock_kim@grep.com, 031-8000-1102, 2018-03-01, 60000000]
        - ["2019001", 김솜이, D0002, 팀장, somi_kim@grep.com, 031-8000-1106, 2019-03-01, 60000000]
        - ["2020002", 김연주, D0002, 팀원, yeonjoo_kim@grep.com, 031-8000-1107, 2020-03-01, 53000000]
        - ["2020005", 양성태, D0003, 팀원, sungtae_yang@grep.com, 031-8000-1112, 2020-03-01, 53000000]
      HR_GRADE:
        - ["2017002", 2022, 1, 92]
        - ["2018001", 2022, 1, 89]
        - ["2019001", 2022, 1, 94]
        - ["2020002", 2022, 1, 90]
        - ["2020005", 2022, 1, 92]
        - ["2017002", 2022, 2, 84]
        - ["2018001", 2022, 2, 89]
        - ["2019001", 2022, 2, 81]
        - ["2020002", 2022, 2, 91]
        - ["2020005", 2022, 2, 81]
    expected:
      - ["2017002", 정호식, B, 6500000]
      - ["2018001", 김민석, B, 6000000]
      - ["2019001", 김솜이, B, 6000000]
      - ["2020002", 김연주, A, 7950000]
      - ["2020005", 양성태, B, 5300000]
hidden:
  accuracy:
    - {name: {en: a few employees, ko: 사원 몇 명}, size: 4, count: 22}
    - {name: {en: averages at a grade's limit, ko: 등급 경계의 평균 점수}, family: at_the_limits, size: 5, count: 22}
    - {name: {en: many employees, ko: 많은 사원}, size: 40, count: 3}
  strict:
    - {name: {en: an empty department, ko: 사원이 없는 부서}, family: empty_department, size: 4, count: 3}
