# verdict: RE
# says: KeyboardInterrupt
def solution(n):
    raise KeyboardInterrupt
