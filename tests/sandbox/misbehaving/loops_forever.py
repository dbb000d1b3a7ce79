# verdict: TLE
# says: (line
def solution(n):
    while n:
        n += 1
