# verdict: RE
# says: ZeroDivisionError
def solution(n):
    return n // 0
