id: 12948
title: 핸드폰 번호 가리기
level: 1
tags: [string]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12948
statement:
  ko: >
    phone_number에서 마지막 네 글자만 보이게 두고, 그 앞의 글자는 하나하나 "*"로 바꾸어
    return 하세요.


    제한사항
      - phone_number의 길이: 4~20
      - phone_number에는 숫자만 있습니다.
  en: >
    Return phone_number with only its last four characters showing, and a "*" in place of each one
    before them.


    Limits
      - phone_number has 4 to 20 characters.
      - They are all digits.
params:
  phone_number: str
returns: str
constraints:
  - 4 <= len(phone_number) <= 20
  - chars(phone_number, "0-9")
cases:
  - name: example 1
    input: {phone_number: "01033334444"}
    expected: "*******4444"
  - name: example 2
    input: {phone_number: "027778888"}
    expected: "*****8888"
  - name: {en: nothing to hide, ko: 가릴 글자가 없음}
    input: {phone_number: "0012"}
    expected: "0012"
  - name: {en: hidden digits come again, ko: 가린 숫자가 뒤에 또 나옴}
    input: {phone_number: "01012340123"}
    expected: "*******0123"
hidden:
  accuracy:
    - {name: {en: shortest numbers, ko: 아주 짧은 번호}, family: usual, size: 2, count: 15}
    - {name: {en: any length, ko: 여러 길이}, family: usual, size: 16, count: 40}
    - {name: {en: longest numbers, ko: 가장 긴 번호}, family: usual, count: 5}
  strict:
    - {name: {en: the hidden part comes again, ko: 가린 부분이 통째로 또 나옴}, family: repeating, size: 8, count: 10}
