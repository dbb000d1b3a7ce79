"""Why a case failed, as plain text."""

from judge.grading.hints import hint
from judge.grading.reasons import reason_with_line
from judge.grading.verdicts import Result
from judge.messages.wording import Wording


def explanation(result: Result, words: Wording) -> str:
    """Returns the reason, the line and any hint. For a pass, it is empty."""
    if result.passed:
        return ""
    text, advice = words.say(reason_with_line(result)), hint(result)
    return f"{text}\n{words.text('hint: {hint}', hint=advice)}" if advice else text
