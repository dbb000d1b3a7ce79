# verdict: OLE
def solution(n):
    return [["x" * 1000] * 1000] * 100
