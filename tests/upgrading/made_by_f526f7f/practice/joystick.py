def solution(words):
    return len(words)
