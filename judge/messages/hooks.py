"""What a problem's own code, in cases/<name>.py, said or did wrong."""

from judge.messages.base import Message
from judge.messages.errors import ProblemError


class ValidateReturnedFalse(Message):
    TEXT = "validate() returned False"


class CheckReturnedFalse(Message):
    TEXT = "the problem's check() refuses this answer"


class AssertionFails(Message):
    TEXT = "the assertion on line {line} fails"
    line: int | None


class CheckGaveNoVerdict(ProblemError):
    CAUSE = "check() returned {returned:.40}"
    REMEDY = "Return True, or False, or the reason that the answer is wrong."
    returned: str


class HookFailed(ProblemError):
    CAUSE = "the problem's own code failed: {exception}: {text}"
    REMEDY = "Correct it. No solution is to blame."
    exception: str
    text: str
