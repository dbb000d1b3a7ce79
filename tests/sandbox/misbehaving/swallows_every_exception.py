# verdict: TLE
def solution(n):
    while True:
        try:
            while True:
                pass
        except BaseException:
            continue
