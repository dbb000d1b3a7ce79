# verdict: TLE
import os


def solution(n):
    os.read(os.pipe()[0], 1)
