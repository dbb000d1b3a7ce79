id: 12937
title: 짝수와 홀수
level: 1
tags: [math]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12937
statement:
  ko: >
    num이 2로 나누어떨어지면 "Even", 그렇지 않으면 "Odd"가 답입니다. 답을 return 하세요.


    제한사항
      - num: -2,147,483,648~2,147,483,647
      - 0도 2로 나누어떨어집니다.
  en: >
    Return "Even" if num is a multiple of 2, and "Odd" if it is not.


    Limits
      - num is from -2,147,483,648 to 2,147,483,647.
      - 0 is a multiple of 2.
params:
  num: int
returns: str
constraints:
  - -2,147,483,648 <= num <= 2,147,483,647
cases:
  - name: example 1
    input: {num: 3}
    expected: "Odd"
  - name: example 2
    input: {num: 4}
    expected: "Even"
  - name: {en: zero, ko: 0일 때}
    input: {num: 0}
    expected: "Even"
  - name: {en: a negative odd number, ko: 음의 홀수}
    input: {num: -3}
    expected: "Odd"
hidden:
  accuracy:
    - {name: {en: numbers of every size, ko: 여러 크기의 수}, size: 10, count: 40}
    - {name: {en: huge numbers, ko: 절댓값이 큰 수}, count: 16}
    - {name: {en: the ends of int, ko: int 범위의 양 끝}, family: extremes, count: 6}
