id: 42883
title: 큰 수 만들기
level: 2
tags: [greedy, stack]
sets: [탐욕법(Greedy)]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42883
statement:
  ko: >
    문자열 number에 적힌 수에서 숫자를 정확히 k개 지웁니다. 남은 숫자들의 순서는 바꿀 수 없습니다.


    남길 수 있는 가장 큰 수를 문자열로 return 하세요.


    제한사항
      - number의 길이: 2~1,000,000 (첫 숫자는 0이 아닙니다)
      - k는 1 이상이고 number의 길이보다 작습니다.
  en: >
    Strike out exactly k digits of the string number, leaving the others in their order.


    Return the largest number that can be left, as a string.


    Limits
      - number has 2 to 1,000,000 digits, and does not begin with 0.
      - k is at least 1, and less than the number of digits.
params:
  number: str
  k: int
returns: str
constraints:
  - 2 <= len(number) <= 1,000,000
  - chars(number, "0-9")
  - number[0] != "0"
  - 1 <= k < len(number)
cases:
  - name: example 1
    input: {number: "1924", k: 2}
    expected: "94"
  - name: example 2
    input: {number: "1231234", k: 3}
    expected: "3234"
  - name: example 3
    input: {number: "4177252841", k: 4}
    expected: "775841"
  - name: {en: falling digits lose their end, ko: 내림차순이면 끝을 지움}
    input: {number: "4321", k: 2}
    expected: "43"
  - name: {en: equal digits, ko: 같은 숫자들}
    input: {number: "7777", k: 1}
    expected: "777"
  - name: {en: zeros stay, ko: 0은 남음}
    input: {number: "1000", k: 1}
    expected: "100"
  - name: {en: one digit is left, ko: 한 자리만 남음}
    input: {number: "1293", k: 3}
    expected: "9"
hidden:
  accuracy:
    - {name: {en: tiny numbers, ko: 아주 짧은 수}, size: 2, count: 30}
    - {name: {en: small numbers, ko: 짧은 수}, size: 8, count: 50}
    - {name: {en: few kinds of digit, ko: 숫자 종류가 적음}, family: ties, size: 20, count: 20}
    - {name: {en: falling digits, ko: 내림차순 숫자}, family: descending, size: 20, count: 6}
    - {name: {en: medium numbers, ko: 중간 길이 수}, size: 2000, count: 6}
    - {name: {en: long number, ko: 긴 수}, family: long}
  strict:
    - {name: {en: longest number, ko: 가장 긴 수}}
    - {name: {en: long and falling, ko: 길고 내림차순}, family: descending, size: 300000}
    - {name: {en: long and rising, ko: 길고 오름차순}, family: ascending, size: 300000}
