id: 12915
title: 문자열 내 마음대로 정렬하기
level: 1
tags: [sorting, string]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12915
statement:
  ko: >
    strings의 단어들을, 0부터 세어 n번 자리에 있는 글자가 알파벳순이 되도록 늘어놓아 return 하세요.
    그 글자가 같은 단어끼리는 단어 전체의 사전순을 따릅니다.


    제한사항
      - 단어의 수: 1~50
      - 단어는 영어 소문자 1~100글자입니다.
      - n은 0 이상이고, 어느 단어의 길이보다도 작습니다.
  en: >
    Return the words of strings, in the alphabetical order of their letters at position n, counted
    from 0. Words with the same letter there go in the dictionary order of the whole words.


    Limits
      - There are 1 to 50 words.
      - Each has 1 to 100 small English letters.
      - n is at least 0, and less than the length of every word.
params:
  strings: list[str]
  n: int
returns: list[str]
constraints:
  - 1 <= len(strings) <= 50
  - 1 <= len(strings[i]) <= 100
  - chars(strings, "a-z")
  - 0 <= n < len(strings[i])
cases:
  - name: example 1
    input: {strings: ["sun", "bed", "car"], n: 1}
    expected: ["car", "bed", "sun"]
  - name: example 2
    input: {strings: ["abce", "abcd", "cdx"], n: 2}
    expected: ["abcd", "abce", "cdx"]
  - name: {en: a tie goes by the whole word, ko: 글자가 같으면 단어 전체를 비교}
    input: {strings: ["baa", "aaz", "aa"], n: 1}
    expected: ["aa", "aaz", "baa"]
hidden:
  accuracy:
    - {name: {en: tiny lists, ko: 단어가 아주 적음}, family: alike, size: 2, count: 20}
    - {name: {en: short lists, ko: 단어가 적음}, family: alike, size: 8, count: 30}
    - {name: {en: dozens of words, ko: 수십 개의 단어}, family: alike, size: 40, count: 8}
    - {name: {en: most words, ko: 단어 수 최대}, family: alike, count: 5}
  strict:
    - {name: {en: repeated words, ko: 같은 단어가 여러 번 나옴}, family: repeated, size: 6, count: 8}
