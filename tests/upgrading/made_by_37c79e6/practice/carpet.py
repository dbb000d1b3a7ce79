def solution(brown, yellow):
    return [yellow + 2, 3]
