def solution(n: int, w: int, num: int) -> int:
    """Climb the column. The numbers run to the layer's end and come back as far to be overhead.

    O(n / w).
    """
    boxes = 0
    while num <= n:
        to_the_end = -num % w
        num += 2 * to_the_end + 1
        boxes += 1
    return boxes
