# TLE, large
def solution(k, tangerine):
    counts = sorted(tangerine.count(size) for size in set(tangerine))
    sizes = 0
    while k > 0:
        k -= counts.pop()
        sizes += 1
    return sizes
