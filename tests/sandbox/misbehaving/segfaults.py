# verdict: RE
# says: SIGSEGV (line 8)
# needs: a ctypes that lets the crash through
import ctypes


def solution(n):
    return ctypes.string_at(0)
