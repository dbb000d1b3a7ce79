# verdict: MLE
def solution(n):
    return len([0] * 10**12)
