# verdict: RE
# says: UnprintableError
class UnprintableError(Exception):
    def __str__(self):
        raise self


def solution(n):
    raise UnprintableError
