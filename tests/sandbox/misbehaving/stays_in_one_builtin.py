# verdict: TLE
# says: line 4
def solution(n):
    return sum(range(10**11))
