id: 42576
title: 완주하지 못한 선수
level: 1
tags: [hash]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42576
statement: >
  Everyone who entered a marathon finished it, except for one runner. Given the names of those who
  entered and of those who finished, return that runner's name. Runners may share a name.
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
  - name: last in the alphabet
    input: {participant: ["z", "a", "b"], completion: ["b", "a"]}
    expected: "z"
  - name: all of one name
    input: {participant: ["a", "a", "a"], completion: ["a", "a"]}
    expected: "a"
  - name: the namesakes both finish
    input: {participant: ["a", "a", "b"], completion: ["a", "a"]}
    expected: "b"
  - name: one name inside another
    input: {participant: ["ab", "a", "ba"], completion: ["ba", "ab"]}
    expected: "a"
hidden:
  accuracy:
    - {name: tiny races, size: 2, count: 30}
    - {name: small races, size: 6, count: 40}
    - {name: namesakes, family: ties, size: 10, count: 25}
    - {name: medium races, size: 300, count: 6}
  efficiency:
    - {name: largest race}
    - {name: many namesakes, family: ties, size: 50000}
