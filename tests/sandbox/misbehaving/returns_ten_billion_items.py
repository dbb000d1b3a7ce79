# verdict: OLE
def solution(n):
    return [["x" * 1000] * 10**5] * 10**5
