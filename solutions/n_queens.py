def solution(n: int) -> int:
    """Place a queen in each row in turn, keeping the attacked squares of the next row as bits.

    A diagonal's attack moves one column with each row, which is a shift. Only safe squares are
    ever tried. O(n!) at worst, and under a million calls for n = 12.
    """
    full = (1 << n) - 1

    def count(columns: int, left: int, right: int) -> int:
        if columns == full:
            return 1
        ways = 0
        safe = full & ~(columns | left | right)
        while safe:
            queen = safe & -safe
            safe -= queen
            ways += count(columns | queen, (left | queen) << 1, (right | queen) >> 1)
        return ways

    return count(0, 0, 0)
