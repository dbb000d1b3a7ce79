id: 12981
title: 영어 끝말잇기
level: 2
tags: [string, hash, simulation]
sets: [Summer/Winter Coding(~2018)]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12981
statement:
  ko: >
    n명이 1번, 2번, …, n번, 다시 1번의 순서로 돌아가며 단어를 하나씩 말했고, words는 그
    기록입니다. 이미 나온 단어를 말하거나, 첫 글자가 바로 앞 단어의 끝 글자와 다른 단어를 말하면
    반칙입니다.


    첫 반칙을 찾아 [그 사람의 번호, 그 사람이 말한 몇 번째 단어인지]를 return 하세요. 반칙이
    없으면 답은 [0, 0]입니다.


    제한사항
      - n: 2~10
      - words의 길이: n~100
      - 각 단어는 영어 소문자 2~50개이며, 뜻이 없어도 됩니다.
  en: >
    Players 1 to n say one word each in turn, round after round, and words is the record. It is a
    foul to say a word that has been said before, or one whose first letter is not the last letter
    of the word just before it.


    Return [player, round] for the first foul, counting rounds from 1. If there is none, return
    [0, 0].


    Limits
      - n is from 2 to 10.
      - There are n to 100 words.
      - Each has 2 to 50 small English letters, and need not mean anything.
params:
  n: int
  words: list[str]
returns: list[int]
constraints:
  - 2 <= n <= 10
  - n <= len(words) <= 100
  - 2 <= len(words[i]) <= 50
  - chars(words[i], "a-z")
cases:
  - name: example 1
    input: {n: 3, words: ["tank", "kick", "know", "wheel", "land", "dream", "mother", "robot", "tank"]}
    expected: [3, 3]
  - name: example 2
    input: {n: 5, words: ["hello", "observe", "effect", "take", "either", "recognize", "encourage", "ensure",
      "establish", "hang", "gather", "refer", "reference", "estimate", "executive"]}
    expected: [0, 0]
  - name: example 3
    input: {n: 2, words: ["hello", "one", "even", "never", "now", "world", "draw"]}
    expected: [1, 3]
  - name: {en: only the first foul counts, ko: 첫 반칙만 셈}
    input: {n: 2, words: ["ab", "ca", "ab"]}
    expected: [2, 1]
  - name: {en: part of a word is no repeat, ko: 단어의 일부는 중복이 아님}
    input: {n: 2, words: ["tent", "ten"]}
    expected: [0, 0]
hidden:
  accuracy:
    - {name: {en: very short games, ko: 아주 짧은 게임}, size: 3, count: 25}
    - {name: {en: few different letters, ko: 글자 종류가 적음}, family: similar, size: 6, count: 30}
    - {name: {en: longer games, ko: 조금 긴 게임}, size: 30, count: 25}
    - {name: {en: no foul, ko: 반칙 없음}, family: clean, size: 30, count: 6}
    - {name: {en: longest games, ko: 가장 긴 게임}, count: 8}
