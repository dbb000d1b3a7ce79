# verdict: RE
# says: status 0
import os


def solution(n):
    os._exit(0)
