# verdict: OLE
# needs: resource
import resource


def solution(n):
    resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))  # In case it is all written out.
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
    return [["x" * 1000] * 10**5] * 10**5
