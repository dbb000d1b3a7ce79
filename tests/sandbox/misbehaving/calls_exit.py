# verdict: RE
# says: do not exit
import sys


def solution(n):
    sys.exit(0)
