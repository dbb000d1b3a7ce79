id: 12951
title: JadenCase 문자열 만들기
level: 2
tags: [string]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12951
statement:
  ko: >
    문자열 s에는 단어들이 공백을 사이에 두고 적혀 있습니다. 단어마다 맨 앞 글자는 대문자로, 나머지
    글자는 소문자로 고쳐서 return 하세요. 숫자와 공백은 그 자리에 그대로 둡니다. 숫자로 시작하는
    단어에는 대문자가 남지 않습니다.


    제한사항
      - s의 길이: 1~200
      - s에는 영어 대소문자, 숫자, 공백만 있고, 단어가 하나 이상 있습니다.
      - 숫자는 단어의 맨 앞에만 올 수 있고, 바로 뒤에 영문자가 옵니다.
      - 공백은 여러 개가 이어질 수 있고, s의 처음이나 끝에도 올 수 있습니다.
  en: >
    The string s holds words with spaces between them. Return it with each word's first character
    in upper case and the rest in lower case. Digits and spaces stay as they are, so a word that
    starts with a digit is left with no capital.


    Limits
      - s has 1 to 200 characters.
      - They are English letters, digits and spaces, and make at least one word.
      - A digit can only start a word, and a letter follows it.
      - Spaces may come several in a row, and at either end of s.
params:
  s: str
returns: str
constraints:
  - 1 <= len(s) <= 200
  - chars(s, "a-zA-Z0-9 ")
cases:
  - name: example 1
    input: {s: "3people unFollowed me"}
    expected: "3people Unfollowed Me"
  - name: example 2
    input: {s: "for the last week"}
    expected: "For The Last Week"
  - name: {en: repeated spaces, ko: 연속된 공백}
    input: {s: "a  bC   d"}
    expected: "A  Bc   D"
  - name: {en: a space at the end, ko: 끝에 있는 공백}
    input: {s: "go ON "}
    expected: "Go On "
  - name: {en: a capital after a digit, ko: 숫자 뒤의 대문자}
    input: {s: "1ST z"}
    expected: "1st Z"
hidden:
  accuracy:
    - {name: {en: tiny texts, ko: 아주 짧은 문자열}, family: usual, size: 3, count: 20}
    - {name: {en: short texts, ko: 짧은 문자열}, family: usual, size: 20, count: 40}
    - {name: {en: one space at the end, ko: 끝에 공백 하나}, family: trailing, size: 15, count: 10}
    - {name: {en: longest texts, ko: 가장 긴 문자열}, family: usual, count: 6}
  strict:
    - {name: {en: spaces at both ends, ko: 양 끝의 여러 공백}, size: 12, count: 30}
