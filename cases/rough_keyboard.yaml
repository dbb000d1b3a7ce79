id: 160586
title: 대충 만든 자판
level: 1
tags: [string, hash, greedy]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/160586
statement:
  ko: >
    keymap의 원소는 키 하나에 적힌 글자들입니다. 어떤 키의 k번째 글자를 쓰려면 그 키를 k번
    누릅니다. 한 글자가 여러 곳에 적혀 있을 수도, 아무 데도 없을 수도 있습니다.


    targets의 단어마다 그 단어를 쓰는 데 드는 가장 적은 누름 횟수를 구해 같은 순서로 return
    하세요. 쓸 수 없는 단어의 값은 -1입니다.


    제한사항
      - keymap과 targets의 길이: 각각 1~100
      - 두 배열의 원소: 영어 대문자 1~100글자
  en: >
    Each element of keymap lists the letters on one key. Typing a key's kth letter takes k
    presses. A letter may be in several places, or in none.


    For each word of targets, in order, return the fewest presses that type it, or -1 if it cannot
    be typed.


    Limits
      - keymap and targets each have 1 to 100 elements.
      - Each element is 1 to 100 capital English letters.
params:
  keymap: list[str]
  targets: list[str]
returns: list[int]
constraints:
  - 1 <= len(keymap) <= 100
  - 1 <= len(keymap[i]) <= 100
  - chars(keymap, "A-Z")
  - 1 <= len(targets) <= 100
  - 1 <= len(targets[i]) <= 100
  - chars(targets, "A-Z")
cases:
  - name: example 1
    input: {keymap: ["ABACD", "BCEFD"], targets: ["ABCD", "AABB"]}
    expected: [9, 4]
  - name: example 2
    input: {keymap: ["AA"], targets: ["B"]}
    expected: [-1]
  - name: example 3
    input: {keymap: ["AGZ", "BSSS"], targets: ["ASA", "BGZ"]}
    expected: [4, 6]
  - name: {en: a missing letter among others, ko: 없는 글자가 섞여 있음}
    input: {keymap: ["AB"], targets: ["BCB", "BA"]}
    expected: [-1, 3]
hidden:
  accuracy:
    - {name: {en: tiny keyboards, ko: 아주 작은 자판}, family: typable, size: 2, count: 25}
    - {name: {en: small keyboards, ko: 작은 자판}, family: typable, size: 8, count: 30}
    - {name: {en: any letters, ko: 여러 글자}, size: 20, count: 10}
    - {name: {en: one long key, ko: 긴 키 하나}, family: one_key, count: 4}
    - {name: {en: most keys and words, ko: 키와 단어 수 최대}, family: typable, count: 2}
  strict:
    - {name: {en: a hundred presses for a letter, ko: 한 글자에 100번}, family: last_place}
    - {name: {en: everything at its longest, ko: 모든 길이가 최대}}
