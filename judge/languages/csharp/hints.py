"""Picks the advice for a C# solution's fault."""

import re

from judge.languages.replies import Fault, FaultKind
from judge.messages import language_csharp as say
from judge.messages.base import Message

#: The types that solutions most often use without their `using`, by namespace.
_NAMESPACES = {
    "System": "Array Console Convert Math Int32 Int64 String Char Tuple Func Action StringComparer",
    "System.Collections.Generic": "List Dictionary HashSet Queue Stack LinkedList PriorityQueue "
    "SortedSet SortedDictionary SortedList KeyValuePair IEnumerable",
    "System.Linq": "Enumerable",
    "System.Numerics": "BigInteger",
    "System.Text": "StringBuilder",
    "System.Text.RegularExpressions": "Regex",
}
_LINQ_METHODS = """
    Select Where OrderBy OrderByDescending GroupBy Sum Max Min Average Count Any All First Last
    Distinct Skip Take Aggregate ToArray ToList
"""
#: An unknown name that stands alone, or one that follows a dot.
_UNKNOWN_NAME = re.compile(
    r"(?:CS0103|CS0246).*?name '(?P<alone>\w+)|CS1061.*?definition for '(?P<member>\w+)"
)
_SIZED_ARRAY = re.compile(r"\bnew\b[\w\s.,<>]*(?:\([^()]*\)\s*)?\[\s*[^\s,\]]")


def hint(fault: Fault, code: str) -> Message | None:
    """Returns advice for a common mistake. `code` has no comments or strings."""
    if fault.kind is FaultKind.COMPILE:
        return _missing_using(fault.text, code)
    if isinstance(fault.reason, say.UnevenRows):
        return say.UseAnArrayOfArrays()
    if fault.kind is FaultKind.NO_SOLUTION:
        return say.NameItInLowerCase()
    if fault.name == "StackOverflowException":
        return say.CheckTheBaseCase()
    if fault.name == "OverflowException" and _is_too_large(fault, code):
        return say.UseLong()
    return None


def _is_too_large(overflow: Fault, code: str) -> bool:
    """An array of negative length gives the same words as a `Sum()` that overflows."""
    if "Arithmetic operation" not in overflow.text:
        return "Int32" in overflow.text
    if overflow.frames:
        line = overflow.frames[-1].line
        code = "".join(code.split("\n")[line - 1 : line])
    return not _SIZED_ARRAY.search(code)


def _missing_using(errors: str, code: str) -> Message | None:
    for unknown in _UNKNOWN_NAME.finditer(errors):
        namespace = _namespace_of(unknown)
        if namespace and not re.search(rf"using\s+{namespace}\s*;", code):
            return say.AddAUsing(namespace)
    return None


def _namespace_of(unknown: re.Match[str]) -> str | None:
    """A `using` supplies a type that stands alone, or a method after a dot, but no bare `Max`."""
    if unknown["member"]:
        return "System.Linq" if unknown["member"] in _LINQ_METHODS.split() else None
    found = (each for each, types in _NAMESPACES.items() if unknown["alone"] in types.split())
    return next(found, None)
