id: 77484
title: 로또의 최고 순위와 최저 순위
level: 1
tags: [array, hash]
sets: ["2021 Dev-Matching: 웹 백엔드 개발자(상반기)"]
url: https://school.programmers.co.kr/learn/courses/30/lessons/77484
statement:
  ko: >
    lottos는 복권에 적은 번호 6개이고, win_nums는 당첨 번호 6개입니다. 번호는 1부터 45까지이며 한
    복권에 같은 번호를 두 번 적지 않습니다. 순서는 따지지 않고, 당첨 번호를 6, 5, 4, 3, 2개 맞히면
    차례로 1, 2, 3, 4, 5등, 1개 이하로 맞히면 6등입니다.


    lottos의 0은 지워져서 무엇이었는지 모르는 번호입니다. 이 복권의 [가능한 가장 좋은 등수, 가능한
    가장 나쁜 등수]를 return 하세요.


    제한사항
      - lottos: 0~45인 정수 6개. 0만 여러 번 나올 수 있습니다.
      - win_nums: 1~45인 서로 다른 정수 6개
      - 두 배열 모두 정렬되어 있다는 보장은 없습니다.
  en: >
    lottos holds the 6 numbers on a lottery ticket, and win_nums the 6 that were drawn. Numbers run
    from 1 to 45, and a ticket never has one twice. In any order, matching 6, 5, 4, 3 or 2 of them
    gives rank 1, 2, 3, 4 or 5. Matching fewer gives rank 6.


    A 0 in lottos is a number that can no longer be read. Return [the best rank, the worst rank]
    that the ticket could have.


    Limits
      - lottos has 6 integers from 0 to 45. Only 0 may repeat.
      - win_nums has 6 different integers from 1 to 45.
      - Neither list need be in order.
params:
  lottos: list[int]
  win_nums: list[int]
returns: list[int]
constraints:
  - len(lottos) == 6
  - 0 <= lottos[i] <= 45
  - len(win_nums) == 6
  - 1 <= win_nums[i] <= 45
  - distinct(win_nums)
cases:
  - name: example 1
    input: {lottos: [44, 1, 0, 0, 31, 25], win_nums: [31, 10, 45, 1, 6, 19]}
    expected: [3, 5]
  - name: example 2
    input: {lottos: [0, 0, 0, 0, 0, 0], win_nums: [38, 19, 20, 40, 15, 25]}
    expected: [1, 6]
  - name: example 3
    input: {lottos: [45, 4, 35, 20, 3, 9], win_nums: [20, 9, 3, 45, 4, 35]}
    expected: [1, 1]
  - name: {en: no match and no zero, ko: 맞힌 번호도 0도 없음}
    input: {lottos: [1, 2, 3, 4, 5, 6], win_nums: [7, 8, 9, 10, 11, 12]}
    expected: [6, 6]
hidden:
  accuracy:
    - {name: {en: any number of matches and zeros, ko: 맞힌 수와 0의 개수가 다양함}, size: 6, count: 70}
    - {name: {en: hardly any matches or zeros, ko: 맞힌 번호와 0이 거의 없음}, family: losing, size: 6, count: 24}
