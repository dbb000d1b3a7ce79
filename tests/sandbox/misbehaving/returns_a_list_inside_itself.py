# verdict: WA
# says: endless list
def solution(n):
    answer = []
    answer.append(answer)
    return answer
