# verdict: TLE
# says: line 4
def solution(n):
    sum(range(10**9))
    print("not stopped")
