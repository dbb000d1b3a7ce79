# verdict: RE
# says: no function named
def solve(n):
    return 2 * n
