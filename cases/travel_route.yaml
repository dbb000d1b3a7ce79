id: 43164
title: 여행경로
level: 3
tags: [dfs, bfs, graph]
url: https://school.programmers.co.kr/learn/courses/30/lessons/43164
statement: >
  Each ticket [a, b] is for one flight from airport a to airport b, and two tickets may be alike.
  Starting at ICN, use every ticket exactly once; this can always be done. There are from 3 to
  10,000 airports.


  Return the airports in the order that you visit them. If several routes use every ticket, return
  the one that comes first in alphabetical order.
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
