id: 388351
title: 유연근무제
level: 1
tags: [simulation, date]
sets: [2025 프로그래머스 코드챌린지 1차 예선]
url: https://school.programmers.co.kr/learn/courses/30/lessons/388351
statement:
  ko: >
    직원 i가 정해 둔 출근 시각은 schedules[i]이고, 연속한 7일 동안 실제로 출근한 시각은 차례로
    timelogs[i]에 있습니다. 첫날의 요일은 startday로, 1이 월요일이고 7이 일요일입니다. 시각은
    (시 × 100 + 분)으로 적습니다. 9시 5분은 905입니다.


    정해 둔 시각보다 10분 넘게 늦으면 지각입니다. 토요일과 일요일은 따지지 않을 때, 한 번도 지각하지
    않은 직원의 수를 return 하세요.


    제한사항
      - schedules와 timelogs의 길이는 같고, 1~1,000입니다.
      - 정해 둔 시각: 700~1100
      - 실제 출근 시각: 600~2359
      - 모든 시각에서 분은 0~59입니다.
      - startday: 1~7
  en: >
    Employee i plans to start work at schedules[i], and timelogs[i] holds when they arrived on 7
    days in a row. The first of those days is startday, where 1 is Monday and 7 is Sunday. A time
    is written as hours × 100 + minutes, so 9:05 is 905.


    Arriving more than 10 minutes after the planned time is late. Saturday and Sunday do not count.
    Return how many employees were never late.


    Limits
      - schedules and timelogs have the same length, from 1 to 1,000.
      - Planned times are from 700 to 1100.
      - Arrivals are from 600 to 2359.
      - The minutes of every time are from 0 to 59.
      - startday is from 1 to 7.
params:
  schedules: list[int]
  timelogs: list[list[int]]
  startday: int
returns: int
constraints:
  - 1 <= len(schedules) <= 1,000
  - 700 <= schedules[i] <= 1100
  - schedules[i] % 100 <= 59
  - len(timelogs) == len(schedules)
  - len(timelogs[i]) == 7
  - 600 <= timelogs[i][j] <= 2359
  - timelogs[i][j] % 100 <= 59
  - 1 <= startday <= 7
cases:
  - name: example 1
    input:
      schedules: [700, 800, 1100]
      timelogs:
        - [710, 2359, 1050, 700, 650, 631, 659]
        - [800, 801, 805, 800, 759, 810, 809]
        - [1105, 1001, 1002, 600, 1059, 1001, 1100]
      startday: 5
    expected: 3
  - name: example 2
    input:
      schedules: [730, 855, 700, 720]
      timelogs:
        - [710, 700, 650, 735, 700, 931, 912]
        - [908, 901, 805, 815, 800, 831, 835]
        - [705, 701, 702, 705, 710, 710, 711]
        - [707, 731, 859, 913, 934, 931, 905]
      startday: 1
    expected: 2
  - name: {en: the deadline is in the next hour, ko: 10분을 더하면 시가 바뀜}
    input: {schedules: [850], timelogs: [[900, 850, 850, 850, 850, 850, 850]], startday: 1}
    expected: 1
  - name: {en: starts on a Sunday, ko: 일요일에 시작}
    input: {schedules: [700], timelogs: [[900, 700, 700, 700, 700, 700, 900]], startday: 7}
    expected: 1
hidden:
  accuracy:
    - {name: {en: one employee, ko: 직원 한 명}, size: 0, count: 25}
    - {name: {en: few employees, ko: 직원이 적음}, size: 10, count: 45}
    - {name: {en: dozens of employees, ko: 직원 수십 명}, size: 80, count: 20}
    - {name: {en: most employees, ko: 직원 수 최대}, count: 3}
