# verdict: AC
# needs: MAP_PRIVATE
import mmap


def solution(n):
    with mmap.mmap(-1, 2**31, mmap.MAP_PRIVATE):
        return 2 * n
