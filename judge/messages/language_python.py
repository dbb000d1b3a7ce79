"""Advice for the common mistakes in Python."""

from judge.messages.base import Message


class NoStandardInput(Message):
    TEXT = "There is no standard input: use the parameters of solution(), not input()."


class ReadPastTheInput(Message):
    TEXT = "It read more lines than the input has."


class DefineSolution(Message):
    TEXT = "Write `def solution({params:list}):` at the top level."
    params: list[str]


class DefineSolutionInstead(DefineSolution):
    TEXT = "Write `def solution({params:list}):` at the top level. This file defines: {defined}."
    defined: str


class MatchTheParameters(Message):
    TEXT = "The parameters must match the problem's: `def solution({params:list}):`"
    params: list[str]


class RemoveThePrints(Message):
    TEXT = "Remove the print() calls, or look for a loop that never ends."


class OwnRecursionLimit(Message):
    TEXT = (
        "It went deeper than the recursion limit that you set. If no base case is missing, "
        "raise the limit or use a loop."
    )


class DefaultRecursionLimit(Message):
    TEXT = (
        "The recursion limit is 1,000, as on the site. Check the base case, or add "
        "`import sys; sys.setrecursionlimit(10**6)`."
    )


class OneStandaloneFile(Message):
    TEXT = "A solution is one standalone file. It may import the standard library and numpy."


class ConvertNumpy(Message):
    TEXT = "Return plain values: answer.tolist(), or int(answer)."


class ConvertSet(Message):
    TEXT = "Return a list: sorted(answer) or list(answer)."


class ConvertDict(Message):
    TEXT = "Return a list, such as list(answer.values())."


class ConvertNumber(Message):
    TEXT = "Return int(answer) or float(answer)."


class ConvertBytes(Message):
    TEXT = "Return a str: answer.decode()."


class ConvertOther(Message):
    TEXT = "Return an int, float, str, bool or list, such as list(answer)."


class ReturnThisType(Message):
    TEXT = "The problem expects a value of type {type} there."
    type: str


class RemoveAsync(Message):
    TEXT = "Write `def`, not `async def`."


class AppendACopy(Message):
    TEXT = "Does a list hold itself? Append a copy: list(row)."
