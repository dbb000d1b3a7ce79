# verdict: RE
# says: def solution(n):
def solution(n, m):
    return n + m
