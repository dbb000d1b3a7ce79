id: 176962
title: 과제 진행하기
level: 2
tags: [stack, sorting, simulation]
sets: [연습문제]
url: https://school.programmers.co.kr/learn/courses/30/lessons/176962
statement:
  ko: >
    plans의 각 원소는 과제 하나의 [이름, 시작 시각, 걸리는 시간(분)]입니다. 과제는 한 번에 하나만
    하며, 규칙은 다음과 같습니다.
      - 어떤 과제의 시작 시각이 되면 무조건 그 과제로 넘어갑니다. 하던 과제는 남은 분량 그대로 미뤄 둡니다.
      - 하던 과제의 남은 분량이 바로 그 시각에 0이 되었다면, 미룬 것이 아니라 끝낸 것입니다.
      - 손이 비면, 미뤄 둔 과제 중 가장 나중에 미룬 것을 이어서 합니다.

    자정이 지나도 전부 끝낼 때까지 계속합니다. 먼저 끝난 과제부터 이름을 차례로 return 하세요.


    제한사항
      - 과제의 수: 3~1,000 (시작 시각순이라는 보장은 없습니다)
      - 이름: 영어 소문자 2~10글자이며, 모두 다릅니다.
      - 시작 시각: 같은 날의 "00:00"~"23:59"이며, 모두 다릅니다.
      - 걸리는 시간: "1"~"100" (앞에 0이 붙지 않습니다)
  en: >
    Each entry of plans is a task's [name, start time, minutes of work]. You work on one task at a
    time, by these rules.
      - At a task's start time you always switch to it. The one in hand is put aside, with the work it has left.
      - If the one in hand has no work left at that very time, it is finished instead.
      - Whenever you are free, you go on with the task that was put aside last.

    Work goes on past midnight until all are done. Return the names in the order of finishing.


    Limits
      - There are 3 to 1,000 tasks, in any order.
      - The names are all different, and have 2 to 10 small English letters.
      - The start times are all different, from "00:00" to "23:59" of one day.
      - The minutes are from "1" to "100", with no leading zero.
params:
  plans: list[list[str]]
returns: list[str]
constraints:
  - 3 <= len(plans) <= 1,000
  - len(plans[i]) == 3
  - 2 <= len(plans[i][0]) <= 10
  - chars(plans[i][0], "a-z")
  - distinct(plans[i][0])
  - format(plans[i][1], "{00:00..23:59}")
  - distinct(plans[i][1])
  - format(plans[i][2], "{1..100}")
cases:
  - name: example 1
    input: {plans: [["korean", "11:40", "30"], ["english", "12:10", "20"], ["math", "12:30", "40"]]}
    expected: ["korean", "english", "math"]
  - name: example 2
    input:
      plans:
        - ["science", "12:40", "50"]
        - ["music", "12:20", "40"]
        - ["history", "14:00", "30"]
        - ["computer", "12:30", "100"]
    expected: ["science", "history", "computer", "music"]
  - name: example 3
    input: {plans: [["aaa", "12:00", "20"], ["bbb", "12:10", "30"], ["ccc", "12:40", "10"]]}
    expected: ["bbb", "ccc", "aaa"]
  - name: {en: a resumed task ends just in time, ko: 이어서 한 과제가 딱 맞게 끝남}
    input: {plans: [["aa", "09:58", "2"], ["bb", "09:59", "1"], ["cc", "10:01", "1"]]}
    expected: ["bb", "aa", "cc"]
  - name: {en: several end in one gap, ko: 빈 시간에 여러 과제를 끝냄}
    input:
      plans: [["aa", "00:00", "2"], ["bb", "00:01", "2"], ["cc", "00:02", "1"], ["dd", "00:09", "1"]]
    expected: ["cc", "bb", "aa", "dd"]
  - name: {en: past midnight, ko: 자정을 넘김}
    input: {plans: [["aa", "23:00", "100"], ["bb", "23:30", "100"], ["cc", "23:59", "5"]]}
    expected: ["cc", "bb", "aa"]
hidden:
  accuracy:
    - {name: {en: very few tasks, ko: 과제가 아주 적음}, family: close, size: 2, count: 30}
    - {name: {en: tasks close together, ko: 과제가 촘촘함}, family: close, size: 15, count: 40}
    - {name: {en: any times, ko: 여러 가지 시각}, size: 40, count: 12}
    - {name: {en: most tasks with little work, ko: 금방 끝나는 과제 수 최대}, family: close, count: 2}
    - {name: {en: most tasks, ko: 과제 수 최대}, count: 2}
