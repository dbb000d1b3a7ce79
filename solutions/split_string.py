def solution(s: str) -> int:
    """Track how far a piece's first letter leads the rest. With no lead, a new piece starts.

    Counting the pieces as they start takes in an unfinished last one. O(n).
    """
    pieces, lead, first = 0, 0, ""
    for letter in s:
        if lead == 0:
            pieces, first = pieces + 1, letter
        lead += 1 if letter == first else -1
    return pieces
