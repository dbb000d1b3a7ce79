# RE, smallest 0
def solution(participant, completion):
    return (set(participant) - set(completion)).pop()
