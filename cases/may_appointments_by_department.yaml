id: 132202
title: 진료과별 총 예약 횟수 출력하기
level: 2
tags: [sql, group-by, date]
sets: [SQL, GROUP BY]
url: https://school.programmers.co.kr/learn/courses/30/lessons/132202
statement:
  ko: >
    APPOINTMENT에는 병원의 진료 예약이 한 행씩 있습니다. APNT_YMD는 예약된 날짜와 시각, PT_NO는
    환자 번호, MCDP_CD는 진료과 코드입니다. APNT_CNCL_YN과 APNT_CNCL_YMD는 취소 여부와
    취소한 날입니다.


    APNT_YMD가 2022년 5월인 예약을 진료과마다 세어, 진료과코드와 5월예약건수를 조회하세요. 건수가 적은
    진료과부터, 건수가 같으면 코드 오름차순으로 나열합니다.


    제한사항
      - 한 환자의 예약은 하나뿐이고, 예약 시각은 08:00부터 17:30까지입니다.
      - 테이블에 있는 진료과마다 2022년 5월의 예약이 있고, 그 달의 예약은 취소되지 않았습니다.
      - 점수에 들어가는 테스트에서는 날짜가 모두 2022년이고, NULL은 APNT_CNCL_YMD에만 있습니다.
  en: >
    APPOINTMENT has a row for each appointment at a hospital, with its date and time (APNT_YMD), its
    patient (PT_NO) and its department's code (MCDP_CD). APNT_CNCL_YN and APNT_CNCL_YMD say whether
    and when it was cancelled.


    Count each department's appointments whose APNT_YMD is in May 2022. Select the code and the
    count. The smallest count comes first, and equal counts are in ascending order of code.


    Limits
      - A patient has only one appointment. Its time is from 08:00 to 17:30.
      - Every department in the table has an appointment in May 2022, and none of that month's is cancelled.
      - In the scored tests, every date is in 2022, and only APNT_CNCL_YMD is ever NULL.
style: sql
tables:
  APPOINTMENT:
    APNT_YMD:
      type: TIMESTAMP
      range: [2022-04-22 08:00:00, 2022-06-04 17:30:00]
      step: 1800
      edges: [2022-05-01 08:00:00, 2022-05-31 17:30:00]
    APNT_NO: {type: NUMBER(5), key: true, range: [1, 200]}
    PT_NO: {type: VARCHAR(10), unique: true, pattern: "PT22000###"}
    MCDP_CD: {type: VARCHAR(6), values: [CS, FM, GS, OB, OS]}
    MDDR_ID: {type: VARCHAR(10), values: [DR20090112, DR20100031, DR20100039, DR20200012]}
    APNT_CNCL_YN: {type: VARCHAR(1), nullable: strict, values: ["N", "N", "N", "Y"]}
    APNT_CNCL_YMD: {type: DATE, nullable: true, range: [2022-04-01, 2022-04-21]}
columns: [진료과코드, 5월예약건수]
order: [5월예약건수, 진료과코드]
cases:
  - name: example 1
    input:
      APPOINTMENT:
        - [2022-04-14 09:30:00, 47, PT22000064, GS, DR20170123, N, NULL]
        - [2022-04-15 10:30:00, 48, PT22000065, OB, DR20100231, N, NULL]
        - [2022-05-15 17:30:00, 49, PT22000086, OB, DR20100231, N, NULL]
        - [2022-05-18 10:30:00, 52, PT22000019, GS, DR20100039, N, NULL]
        - [2022-05-19 12:00:00, 53, PT22000020, FM, DR20010112, N, NULL]
        - [2022-05-22 08:30:00, 54, PT22000021, GS, DR20100039, N, NULL]
        - [2022-05-04 10:30:00, 56, PT22000023, FM, DR20090112, N, NULL]
        - [2022-05-14 15:30:00, 57, PT22000074, CS, DR20200012, N, NULL]
        - [2022-05-24 15:30:00, 58, PT22000085, CS, DR20200012, N, NULL]
        - [2022-05-28 10:00:00, 60, PT22000092, OS, DR20100031, N, NULL]
    expected:
      - [OB, 1]
      - [OS, 1]
      - [CS, 2]
      - [FM, 2]
      - [GS, 2]
hidden:
  accuracy:
    - {name: {en: a few appointments, ko: 예약 몇 건}, size: 5, count: 16}
    - {name: {en: the ends of May, ko: 5월의 첫날과 마지막 날}, family: edges, size: 8, count: 16}
    - {name: {en: equal and unequal counts, ko: 건수가 같거나 다른 진료과}, size: 8, count: 14}
    - {name: {en: many appointments, ko: 많은 예약}, size: 40, count: 4}
  strict:
    - {name: {en: other years, ko: 다른 해의 기록}, family: other_years, size: 4, count: 6}
