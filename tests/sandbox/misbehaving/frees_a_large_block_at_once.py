# verdict: MLE
def solution(n):
    len(b"x" * 140 * 2**20)
    return 2 * n
