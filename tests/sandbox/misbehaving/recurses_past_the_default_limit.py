# verdict: RE
# says: setrecursion
def solution(n, depth=1100):
    return solution(n, depth - 1) if depth else 2 * n
