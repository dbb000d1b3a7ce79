id: 132201
title: 12세 이하인 여자 환자 목록 출력하기
level: 1
tags: [sql, filtering, sorting]
sets: [SQL, SELECT]
url: https://school.programmers.co.kr/learn/courses/30/lessons/132201
statement:
  ko: >
    PATIENT에는 병원의 환자가 한 행씩 있습니다. PT_NO는 환자 번호, PT_NAME은 이름, GEND_CD는
    성별(여자는 W, 남자는 M), AGE는 나이, TLNO는 전화번호입니다.


    나이가 12살을 넘지 않는 여자 환자의 PT_NAME, PT_NO, GEND_CD, AGE, TLNO를 조회하세요.
    TLNO가 NULL이면 그 자리에 'NONE'을 씁니다. 나이가 많은 환자부터, 나이가 같으면 이름 오름차순으로
    나열합니다.


    제한사항
      - NULL일 수 있는 열은 TLNO뿐입니다. 빈 문자열은 없습니다.
      - 나이와 이름이 모두 같은 환자끼리는 어떤 순서여도 됩니다.
  en: >
    PATIENT has a row for each patient of a hospital: a number (PT_NO), a name (PT_NAME), a sex
    (GEND_CD, W for female and M for male), an AGE and a phone number (TLNO).


    Select the PT_NAME, PT_NO, GEND_CD, AGE and TLNO of the female patients aged 12 or under. Show a
    TLNO that is NULL as 'NONE'. The oldest comes first, and those of one age are in ascending order
    of name.


    Limits
      - Only TLNO may be NULL. No text is empty.
      - Patients of the same age and name may come in any order.
style: sql
tables:
  PATIENT:
    PT_NO: {type: VARCHAR(10), key: true, pattern: "PT22000###"}
    PT_NAME: {type: VARCHAR(20), values: [릴로, 바라, 브라운, 뽀뽀, 안나, 크롱, 크리스, 토프, 한나]}
    GEND_CD: {type: VARCHAR(1), values: [W, W, W, M]}
    AGE: {type: INT, values: [1, 5, 8, 9, 10, 11, 12, 13, 13, 18, 33], edges: [12, 12, 11]}
    TLNO: {type: VARCHAR(50), nullable: true, pattern: "010########"}
columns: [PT_NAME, PT_NO, GEND_CD, AGE, TLNO]
order: [AGE, PT_NAME]
cases:
  - name: example 1
    input:
      PATIENT:
        - [PT22000003, 브라운, M, 18, "01031246641"]
        - [PT22000004, 크롱, M, 7, NULL]
        - [PT22000006, 뽀뽀, W, 8, NULL]
        - [PT22000009, 한나, W, 12, "01032323117"]
        - [PT22000012, 뿡뿡이, M, 5, NULL]
        - [PT22000013, 크리스, M, 30, "01059341192"]
        - [PT22000014, 토프, W, 22, "01039458213"]
        - [PT22000018, 안나, W, 11, NULL]
        - [PT22000019, 바라, W, 10, "01079068799"]
        - [PT22000021, 릴로, W, 33, "01023290767"]
    expected:
      - [한나, PT22000009, W, 12, "01032323117"]
      - [안나, PT22000018, W, 11, NONE]
      - [바라, PT22000019, W, 10, "01079068799"]
      - [뽀뽀, PT22000006, W, 8, NONE]
hidden:
  accuracy:
    - {name: {en: a few patients, ko: 환자 몇 명}, size: 5, count: 18}
    - {name: {en: no phone number, ko: 전화번호가 없는 환자}, family: nulls, size: 6, count: 14}
    - {name: {en: patients of one age, ko: 나이가 같은 환자}, family: edges, size: 7, count: 14}
    - {name: {en: many patients, ko: 많은 환자}, size: 40, count: 4}
