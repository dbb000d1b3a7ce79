id: 12918
title: 문자열 다루기 기본
level: 1
tags: [string]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12918
statement:
  ko: >
    s가 숫자(0~9) 딱 네 개이거나 딱 여섯 개이면 true를, 그 밖에는 false를 return 하세요.


    제한사항
      - s의 길이: 1~8
      - s에는 영어 대소문자와 숫자만 있습니다.
  en: >
    Return true if s is exactly four digits or exactly six digits, and false if it is anything else.


    Limits
      - s has 1 to 8 characters.
      - Each is a digit, or an English letter in either case.
params:
  s: str
returns: bool
constraints:
  - 1 <= len(s) <= 8
  - chars(s, "0-9a-zA-Z")
cases:
  - name: example 1
    input: {s: "a234"}
    expected: false
  - name: example 2
    input: {s: "1234"}
    expected: true
  - name: {en: five digits, ko: 숫자 다섯 개}
    input: {s: "12345"}
    expected: false
  - name: {en: six digits, ko: 숫자 여섯 개}
    input: {s: "900876"}
    expected: true
  - name: {en: an exponent is not a digit, ko: 지수 표기는 숫자가 아님}
    input: {s: "1e22"}
    expected: false
hidden:
  accuracy:
    - {name: {en: digits of every length, ko: 여러 길이의 숫자}, family: digits, size: 7, count: 45}
    - {name: {en: one letter among digits, ko: 숫자 사이에 글자 하나}, family: one_letter, size: 7, count: 30}
    - {name: {en: exponents, ko: 지수 표기}, family: exponent, size: 7, count: 12}
    - {name: {en: letters and digits, ko: 글자와 숫자가 섞임}, family: mixed, size: 7, count: 15}
  strict:
    - {name: {en: zeros first, ko: 0으로 시작하는 숫자}, family: leading_zeros, size: 7, count: 8}
    - {name: {en: other ways to write a number, ko: 수를 적는 다른 표기}, family: notation, size: 7, count: 12}
