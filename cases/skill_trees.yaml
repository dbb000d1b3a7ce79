id: 49993
title: 스킬트리
level: 2
tags: [string, queue]
sets: [Summer/Winter Coding(~2018)]
url: https://school.programmers.co.kr/learn/courses/30/lessons/49993
statement:
  ko: >
    대문자 하나가 스킬 하나입니다. skill에 있는 스킬은, skill에서 그보다 앞에 적힌 것을 모두 배운 뒤에만
    배울 수 있습니다. skill에 없는 스킬은 언제든 배울 수 있고, skill의 스킬을 다 배울 필요는 없습니다.


    skill_trees의 각 문자열은 스킬을 왼쪽부터 차례로 배우겠다는 계획입니다. 규칙을 어기지 않는 계획이
    몇 개인지 return 하세요.


    제한사항
      - skill의 길이: 1~26
      - 계획의 수: 1~20
      - 각 계획의 길이: 2~26
      - 문자열에는 영어 대문자만 있고, 한 문자열에 같은 글자가 두 번 나오지 않습니다.
  en: >
    Each capital letter is a skill. One that is in skill can be learned only after all those before
    it there. Any other can be learned at any time, and nobody has to learn all of skill.


    Each string of skill_trees is a plan to learn its skills from left to right. Return how many of
    the plans keep the rule.


    Limits
      - skill has 1 to 26 letters.
      - There are 1 to 20 plans.
      - Each plan has 2 to 26 letters.
      - The strings hold only capital English letters, and none repeats a letter.
params:
  skill: str
  skill_trees: list[str]
returns: int
constraints:
  - 1 <= len(skill) <= 26
  - chars(skill, "A-Z")
  - 1 <= len(skill_trees) <= 20
  - 2 <= len(skill_trees[i]) <= 26
  - chars(skill_trees, "A-Z")
cases:
  - name: example 1
    input: {skill: "CBD", skill_trees: ["BACDE", "CBADF", "AECB", "BDA"]}
    expected: 2
  - name: {en: only free skills, ko: 순서와 상관없는 스킬만 배움}
    input: {skill: "AB", skill_trees: ["XY"]}
    expected: 1
  - name: {en: a step is skipped, ko: 중간 스킬을 건너뜀}
    input: {skill: "ABC", skill_trees: ["AC", "AXB"]}
    expected: 1
hidden:
  accuracy:
    - {name: {en: tiny plans, ko: 아주 짧은 계획}, size: 2, count: 25}
    - {name: {en: short plans, ko: 짧은 계획}, size: 6, count: 30}
    - {name: {en: long plans, ko: 긴 계획}, size: 25, count: 15}
    - {name: {en: most plans, ko: 계획 수 최대}, count: 4}
  strict:
    - {name: {en: repeated plans, ko: 같은 계획이 여러 번 나옴}, family: repeated, size: 5, count: 8}
