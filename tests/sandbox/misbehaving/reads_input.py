# verdict: RE
# says: input()
def solution(n):
    return 2 * int(input())
