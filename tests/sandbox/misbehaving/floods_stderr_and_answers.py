# verdict: OLE
import os


def solution(n):
    os.write(2, b"x" * 17 * 2**20)
    return 2 * n
