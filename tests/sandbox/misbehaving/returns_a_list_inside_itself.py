# verdict: WA
# says: holds itself
def solution(n):
    answer = []
    answer.append(answer)
    return answer
