"""Stress tests, shrinking, profiles and the health check."""

from pathlib import Path

from judge.messages.base import Message, Plural


class Comparing(Message):
    TEXT = "inputs compared: {count:,}"
    count: int


class Shrinking(Message):
    TEXT = "shrinking: size {cells:,}"
    cells: int


class OnlyLargeInputsFail(Message):
    TEXT = (
        "Size seems to be the cause. This input's lists and texts hold {size:,} numbers and "
        "characters. All {count:,} smaller inputs that were tried passed, with up to {largest:,}. "
        "Look for a limit in your code: an array's length, the depth of recursion, or a number's "
        "range."
    )
    size: int
    count: int
    largest: int


class OnlyLargeNumbersFail(OnlyLargeInputsFail):
    TEXT = (
        "Size seems to be the cause. This input's largest number is {size:,}. All {count:,} "
        "inputs that were tried with smaller numbers passed, up to {largest:,}. Look for a limit "
        "in your code: a number's range, an array's length, or the depth of recursion."
    )


class ConfirmingTimeout(Message):
    TEXT = "waiting up to {seconds:g} s to confirm a timeout"
    seconds: float


class Timing(Message):
    TEXT = "timing {family:family} inputs at {size}"
    family: str
    size: str


class TimingTest(Message):
    TEXT = "timing a large input: {name:case}"
    name: str


class TimingFamily(Message):
    TEXT = "timing a large input: {family:family}"
    family: str


class MostlyUnanswered(Message):
    TEXT = (
        "{trusted:path} refused or crashed on {skipped:,} of {total:,} inputs, so they are "
        "probably not allowed. {remedy}"
    )
    trusted: Path
    skipped: int
    total: int
    remedy: Message


class MostlyTooSlow(Message):
    TEXT = (
        "{trusted:path} was too slow for {skipped:,} of {total:,} inputs. Give a faster solution "
        "to trust with --against FILE."
    )
    PAGE_TEXT = (
        "{trusted:path} was too slow for {skipped:,} of {total:,} inputs. Pick a faster "
        "solution under “Compare with”."
    )
    trusted: Path
    skipped: int
    total: int


class HardlyVaried(Message):
    TEXT = Plural(
        "count",
        "The inputs hardly varied: only {count} could be made. {remedy}",
        "The inputs hardly varied: only {count} different ones could be made. {remedy}",
    )
    count: int
    remedy: Message


class AlwaysOneAnswer(Message):
    TEXT = (
        "The inputs hardly varied: every one that was made has the same answer, unlike the "
        "problem's cases. {remedy}"
    )
    remedy: Message


class TooFewCompared(Message):
    TEXT = "Too few inputs were compared in the time. Allow more with --seconds N."
    PAGE_TEXT = (
        "Too few inputs were compared in the time. Search again, or pick a faster solution "
        "under “Compare with”."
    )


class TryingLanguage(Message):
    TEXT = "trying {name}"
    name: str


class ToolMisbehaves(Message):
    TEXT = "{tool}: {reason}"
    tool: str
    reason: Message


class TimeLimit(Message):
    TEXT = "time limit"


class MemoryLimit(Message):
    TEXT = "memory limit"


class OutputLimit(Message):
    TEXT = "output limit"


class Enforced(Message):
    TEXT = "enforced"


class NotEnforced(Message):
    TEXT = "not enforced"


class GaveAWrongAnswer(Message):
    TEXT = "a wrong answer"
