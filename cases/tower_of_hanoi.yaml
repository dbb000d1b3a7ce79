id: 12946
title: 하노이의 탑
level: 2
tags: [simulation, dfs]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/12946
statement:
  ko: >
    크기가 모두 다른 원판 n개가 1번 기둥에 큰 것부터 쌓여 있고, 2번과 3번 기둥은 비어 있습니다.
    이동 한 번은 어느 기둥의 맨 위 원판을 빈 기둥이나 더 큰 원판 위에 놓는 것입니다.


    가장 적은 이동으로 원판을 전부 3번 기둥에 모으려 합니다. 그 이동들을 차례대로 [출발 기둥, 도착
    기둥]으로 적어 return 하세요. 그런 방법은 하나뿐입니다.


    제한사항
      - n: 1~15
  en: >
    Peg 1 holds n discs of different sizes, with the largest at the bottom. Pegs 2 and 3 are
    empty. A move takes the top disc of a peg to an empty peg, or onto a larger disc.


    Return the shortest list of moves that brings every disc to peg 3, each as [from, to]. There
    is only one such list.


    Limits
      - n is from 1 to 15.
params:
  n: int
returns: list[list[int]]
constraints:
  - 1 <= n <= 15
cases:
  - name: example 1
    input: {n: 2}
    expected: [[1, 2], [1, 3], [2, 3]]
  - name: {en: one disc, ko: 원판 하나}
    input: {n: 1}
    expected: [[1, 3]]
  - name: {en: the spare peg changes, ko: 보조 기둥이 바뀜}
    input: {n: 3}
    expected: [[1, 3], [1, 2], [3, 2], [1, 3], [2, 1], [2, 3], [1, 3]]
hidden:
  accuracy:
    - {name: {en: few discs, ko: 원판이 적음}, size: 4, count: 5}
    - {name: {en: more discs, ko: 원판이 많음}, size: 12, count: 13}
    - {name: {en: most discs, ko: 원판 수 최대}}
