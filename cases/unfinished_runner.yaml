id: 42576
title: 완주하지 못한 선수
level: 1
tags: [hash]
sets: [해시]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42576
statement:
  ko: >
    participant는 마라톤 참가자 명단이고, completion은 그중 결승선을 통과한 사람의 명단입니다. 두
    명단의 순서는 서로 관계가 없습니다. 이름이 같은 사람이 여럿이면 그 수만큼 명단에 적힙니다.


    완주하지 못한 사람은 딱 한 명입니다. 그 사람의 이름을 return 하세요.


    제한사항
      - participant의 길이: 1~100,000
      - completion은 participant보다 원소가 하나 적습니다.
      - 이름: 영어 소문자 1~20자
  en: >
    participant names everyone who entered a marathon, and completion names those who finished,
    each in any order. Runners may share a name, which is then listed once for each of them.


    Exactly one runner did not finish. Return that runner's name.


    Limits
      - participant has 1 to 100,000 names.
      - completion has one name fewer.
      - A name is 1 to 20 letters from a to z.
params:
  participant: list[str]
  completion: list[str]
returns: str
constraints:
  - 1 <= len(participant) <= 100,000
  - 1 <= len(participant[i]) <= 20
  - chars(participant[i], "a-z")
  - len(completion) == len(participant) - 1
  - subset(completion, participant)
cases:
  - name: example 1
    input: {participant: ["leo", "kiki", "eden"], completion: ["eden", "kiki"]}
    expected: "leo"
  - name: example 2
    input:
      participant: ["marina", "josipa", "nikola", "vinko", "filipa"]
      completion: ["josipa", "filipa", "marina", "nikola"]
    expected: "vinko"
  - name: example 3
    input:
      participant: ["mislav", "stanko", "mislav", "ana"]
      completion: ["stanko", "ana", "mislav"]
    expected: "mislav"
  - name: {en: last in the alphabet, ko: 사전순으로 마지막}
    input: {participant: ["z", "a", "b"], completion: ["b", "a"]}
    expected: "z"
  - name: {en: all of one name, ko: 모두 같은 이름}
    input: {participant: ["a", "a", "a"], completion: ["a", "a"]}
    expected: "a"
  - name: {en: the namesakes both finish, ko: 동명이인이 둘 다 완주}
    input: {participant: ["a", "a", "b"], completion: ["a", "a"]}
    expected: "b"
  - name: {en: one name inside another, ko: 다른 이름에 포함된 이름}
    input: {participant: ["ab", "a", "ba"], completion: ["ba", "ab"]}
    expected: "a"
hidden:
  accuracy:
    - {name: {en: tiny races, ko: 아주 작은 경기}, size: 2, count: 30}
    - {name: {en: small races, ko: 작은 경기}, size: 6, count: 40}
    - {name: {en: namesakes, ko: 동명이인}, family: ties, size: 10, count: 25}
    - {name: {en: medium races, ko: 중간 경기}, size: 300, count: 6}
  efficiency:
    - {name: {en: largest race, ko: 가장 큰 경기}}
  efficiency_points: 42
  strict:
    - {name: {en: many namesakes, ko: 동명이인이 많음}, family: ties, size: 50000}
