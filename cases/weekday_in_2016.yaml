id: 12901
title: 2016년
level: 1
tags: [date, math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12901
statement:
  ko: >
    2016년은 금요일로 시작했고, 2월이 29일까지 있었습니다. 그해 a월 b일의 요일을 "MON",
    "TUE", "WED", "THU", "FRI", "SAT", "SUN"(월요일~일요일) 중 하나로
    return 하세요.


    제한사항
      - a: 1~12
      - b: 1~31
      - 그해 달력에 없는 날짜는 입력에 없습니다.
  en: >
    The year 2016 began on a Friday, and its February had 29 days. Return the weekday of day b of
    month a in that year, as one of "MON", "TUE", "WED", "THU", "FRI", "SAT" and "SUN".


    Limits
      - a is from 1 to 12.
      - b is from 1 to 31.
      - The date exists in that year.
params:
  a: int
  b: int
returns: str
constraints:
  - 1 <= a <= 12
  - 1 <= b <= 31
  - a != 2 or b <= 29
  - b <= 30 or a in [1, 3, 5, 7, 8, 10, 12]
cases:
  - name: example 1
    input: {a: 5, b: 24}
    expected: "TUE"
  - name: {en: the end of the first week, ko: 첫 주의 마지막 날}
    input: {a: 1, b: 7}
    expected: "THU"
  - name: {en: the leap day, ko: 윤일}
    input: {a: 2, b: 29}
    expected: "MON"
  - name: {en: the last day, ko: 마지막 날}
    input: {a: 12, b: 31}
    expected: "SAT"
hidden:
  accuracy:
    - {name: {en: early in the year, ko: 연초}, family: any, size: 2, count: 20}
    - {name: {en: any date, ko: 여러 날짜}, family: any, size: 11, count: 50}
    - {name: {en: ends of months, ko: 월초와 월말}, family: edge, size: 11, count: 24}
    - {name: {en: December, ko: 12월}, family: any, count: 5}
