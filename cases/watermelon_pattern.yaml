id: 12922
title: "수박수박수박수박수박수?"
level: 1
tags: [string]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12922
statement:
  ko: >
    '수'로 시작해 '수'와 '박'을 한 글자씩 번갈아 적습니다. 모두 n글자를 적었을 때의 문자열을 return
    하세요.


    제한사항
      - n: 1~10,000
  en: >
    Write the characters '수' and '박' in turn, starting with '수', and stop after n characters.
    Return what you wrote.


    Limits
      - n is from 1 to 10,000.
params:
  n: int
returns: str
constraints:
  - 1 <= n <= 10,000
cases:
  - name: example 1
    input: {n: 3}
    expected: "수박수"
  - name: example 2
    input: {n: 4}
    expected: "수박수박"
  - name: {en: one character, ko: 한 글자}
    input: {n: 1}
    expected: "수"
hidden:
  accuracy:
    - {name: {en: very short, ko: 아주 짧음}, family: sized, size: 7, count: 8}
    - {name: {en: short, ko: 짧음}, family: sized, size: 100, count: 10}
    - {name: {en: long and odd, ko: 긴 홀수 길이}, family: odd, size: 3000, count: 4}
    - {name: {en: long, ko: 긴 문자열}, family: sized, size: 6000, count: 4}
  strict:
    - {name: {en: longest odd, ko: 가장 긴 홀수 길이}, family: odd}
    - {name: {en: longest, ko: 최대 길이}, family: sized}
