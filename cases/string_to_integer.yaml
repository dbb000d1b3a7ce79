id: 12925
title: 문자열을 정수로 바꾸기
level: 1
tags: [string, parsing]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12925
statement:
  ko: >
    s는 정수 하나를 십진수로 적은 문자열입니다. 그 정수를 return 하세요.


    제한사항
      - s의 길이: 부호를 포함해 1~5
      - 첫 글자는 "+"나 "-"일 수 있고, 나머지는 모두 숫자입니다.
      - 숫자는 적어도 하나 있고, 첫 숫자는 0이 아닙니다.
  en: >
    s is a whole number written in decimal. Return it as a number.


    Limits
      - s has 1 to 5 characters, counting its sign.
      - It may begin with "+" or "-". The rest are digits.
      - There is at least one digit, and the first digit is not 0.
params:
  s: str
returns: int
constraints:
  - format(s, "{{1..99999}|{-|+}{1..9999}}")
cases:
  - name: example 1
    input: {s: "1234"}
    expected: 1234
  - name: example 2
    input: {s: "-1234"}
    expected: -1234
  - name: {en: a plus sign, ko: 더하기 부호}
    input: {s: "+70"}
    expected: 70
hidden:
  accuracy:
    - {name: {en: short numbers, ko: 짧은 수}, family: signed, size: 1, count: 15}
    - {name: {en: any length, ko: 여러 길이}, family: signed, size: 4, count: 25}
    - {name: {en: five characters, ko: 다섯 글자}, family: signed, count: 10}
