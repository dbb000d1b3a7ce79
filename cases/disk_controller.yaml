id: 42627
title: 디스크 컨트롤러
level: 3
tags: [heap, simulation]
url: https://school.programmers.co.kr/learn/courses/30/lessons/42627
statement: >
  Each job is [s, l]: it is requested at time s, and takes l to run. A disk runs one job at a
  time, each to its end. Whenever it is free it starts the shortest job that has been requested by
  then, that very moment included. Ties go to the earlier request, and then to the earlier job in
  the list.


  A job's turnaround runs from its request to its end. Return the mean turnaround, rounded down.
params:
  jobs: list[list[int]]
returns: int
constraints:
  - 1 <= len(jobs) <= 500
  - len(jobs[i]) == 2
  - 0 <= jobs[i][0] <= 1,000
  - 1 <= jobs[i][1] <= 1,000
cases:
  - name: example 1
    input: {jobs: [[0, 3], [1, 9], [3, 5]]}
    expected: 8
  - name: one late job
    input: {jobs: [[5, 4]]}
    expected: 4
  - name: requested together
    input: {jobs: [[0, 9], [0, 1]]}
    expected: 5
  - name: not in order of request
    input: {jobs: [[3, 5], [1, 9], [0, 3]]}
    expected: 8
  - name: the disk falls idle
    input: {jobs: [[0, 1], [10, 7], [10, 1]]}
    expected: 3
  - name: the mean is rounded down
    input: {jobs: [[0, 1], [5, 2], [9, 2]]}
    expected: 1
hidden:
  accuracy:
    - {name: tiny queues, size: 2, count: 30}
    - {name: small queues, size: 8, count: 30}
    - {name: busy and idle, family: bursts, size: 10, count: 50}
    - {name: long and bursty, family: bursts, size: 200, count: 6}
    - {name: earliest and latest, family: extremes, size: 20, count: 6}
    - {name: longest queues, count: 2}
