# verdict: RE
# says: SIGSEGV (line 7)
import ctypes


def solution(n):
    return ctypes.string_at(0)
