id: 43164
title: 여행경로
level: 3
tags: [dfs, bfs, graph]
sets: [깊이/너비 우선 탐색(DFS/BFS)]
url: https://school.programmers.co.kr/learn/courses/30/lessons/43164
statement:
  ko: >
    tickets의 원소 [a, b]는 공항 a에서 공항 b로 한 번 갈 수 있는 편도 항공권입니다. 똑같은
    항공권이 여러 장일 수도 있습니다. "ICN"에서 출발해 항공권을 한 장도 남기지 않고 쓰려고 합니다.


    출발 공항부터 시작해, 거치는 공항을 차례대로 배열에 담아 return 하세요. 그런 경로가 여럿이면
    앞에서부터 비교해 사전순으로 가장 앞선 것이 답입니다.


    제한사항
      - 공항의 수: 3~10,000
      - 공항의 이름은 영어 대문자 세 글자입니다.
      - 항공권의 출발 공항과 도착 공항은 서로 다릅니다.
      - 항공권을 모두 쓰는 경로는 항상 있습니다.
  en: >
    Each row [a, b] of tickets is for one flight from airport a to airport b, and two tickets may
    be alike. Starting at "ICN", use every ticket exactly once.


    Return the airports in the order that you visit them, the first included. If several routes
    use every ticket, return the one that comes first in alphabetical order.


    Limits
      - There are 3 to 10,000 airports, each named by three capital letters.
      - No ticket goes from an airport to itself.
      - Some route always uses every ticket.
params:
  tickets: list[list[str]]
returns: list[str]
constraints:
  - len(tickets) >= 2
  - len(tickets[i]) == 2
  - len(tickets[i][j]) == 3
  - chars(tickets, "A-Z")
  - tickets[i][0] != tickets[i][1]
cases:
  - name: example 1
    input: {tickets: [["ICN", "JFK"], ["HND", "IAD"], ["JFK", "HND"]]}
    expected: ["ICN", "JFK", "HND", "IAD"]
  - name: example 2
    input:
      tickets: [["ICN", "SFO"], ["ICN", "ATL"], ["SFO", "ATL"], ["ATL", "ICN"], ["ATL", "SFO"]]
    expected: ["ICN", "ATL", "ICN", "SFO", "ATL", "SFO"]
  - name: the first choice is a dead end
    input: {tickets: [["ICN", "AAA"], ["ICN", "BBB"], ["BBB", "ICN"]]}
    expected: ["ICN", "BBB", "ICN", "AAA"]
  - name: two tickets alike
    input: {tickets: [["ICN", "AAA"], ["AAA", "ICN"], ["ICN", "AAA"], ["AAA", "BBB"]]}
    expected: ["ICN", "AAA", "ICN", "AAA", "BBB"]
  - name: the last letter decides
    input: {tickets: [["ICN", "AAC"], ["AAC", "ICN"], ["ICN", "AAB"], ["AAB", "ICN"]]}
    expected: ["ICN", "AAB", "ICN", "AAC", "ICN"]
hidden:
  accuracy:
    - {name: tiny trips, size: 2, count: 20}
    - {name: small trips, size: 6, count: 60}
    - {name: longer trips, size: 9, count: 25}
    - {name: tours with detours, family: tour, size: 30, count: 15}
    - {name: return trips from a hub, family: hub, size: 3, count: 6}
    - {name: long tours, family: tour, size: 100, count: 4}
  strict:
    - {name: many return trips, family: hub, size: 14}
    - {name: a dead end with many loops, family: dead_end, size: 14}
    - {name: longest tour, family: tour}
