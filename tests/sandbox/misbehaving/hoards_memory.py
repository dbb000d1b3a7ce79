# verdict: MLE
def solution(n):
    hoard = []
    while True:
        hoard.append(b"x" * 2**20)
