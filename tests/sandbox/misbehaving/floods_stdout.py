# verdict: OLE
def solution(n):
    while True:
        print("x" * 1000)
