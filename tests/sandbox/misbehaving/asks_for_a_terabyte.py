# verdict: MLE
def solution(n):
    untouched = bytes(10**12)
    return len(untouched[: 2**28])  # If the system has promised it.
