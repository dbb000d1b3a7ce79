"""Adding a case to a problem."""

from pathlib import Path
from typing import Any

from judge.messages.base import Message, Suggestion
from judge.messages.errors import InputError


class InputNotAllowed(InputError):
    CAUSE = "{reason}"
    REMEDY = "Nothing was added. Correct the input, or keep it with --force."
    PAGE_REMEDY = "Nothing was saved. Give an input within the problem's limits."
    reason: Message


class InputTooLarge(InputError):
    CAUSE = "the input is larger than {megabytes} MB"
    REMEDY = "Add a smaller one."
    megabytes: int


class FileWouldBeTooLarge(InputError):
    CAUSE = "this case would make the file larger than {megabytes} MB"
    REMEDY = "Add a smaller one."
    megabytes: int


class ContradictsACase(InputError):
    CAUSE = "{name:case} already has this input, with another expected value"
    REMEDY = "If that case is wrong, edit it."
    PAGE_REMEDY = "If that case is wrong, change it under “Add a test case”."
    name: str


class CaseNameTaken(InputError):
    CAUSE = "there is already a case called `{name}`"
    REMEDY = "Choose another name."
    name: str


class WouldNotReadBack(InputError):
    CAUSE = "the case cannot be added: it would not read back the same"
    REMEDY = "Nothing was changed. Type the case into the file."


class WouldBreakTheFile(InputError):
    CAUSE = "the case cannot be added: {error}"
    REMEDY = WouldNotReadBack.REMEDY
    error: InputError


class FileIsLocked(InputError):
    CAUSE = "another command is changing it"
    REMEDY = "Try again."


class CannotLock(InputError):
    CAUSE = "cannot write here: {reason:system}"
    REMEDY = "Check the folder's permissions."
    reason: str | None


class ReferenceFailsOnInput(InputError):
    CAUSE = "the reference failed on this input: {reason}"
    REMEDY = "Nothing was added. Check the input, or give the answer with --expected."
    PAGE_REMEDY = "Nothing was saved. Type the expected value yourself."
    reason: Message


class ReferenceAnswers(Message):
    TEXT = "The reference returns {answer:value60}."
    answer: Any


class YourReferenceAnswers(Message):
    TEXT = "The reference, {file:path}, returns {answer:value60}."
    file: Path
    answer: Any


class ReferenceDisagrees(Message):
    TEXT = (
        "warning: you expect {typed:value60}, but the reference returns {answer:value60}. "
        "If your value is a slip, correct it in the problem's file."
    )
    PAGE_TEXT = (
        "You expect {typed:value60}, but the reference returns {answer:value60}. "
        "If your value is a slip, press the pencil on that case."
    )
    typed: Any
    answer: Any


class IsAVisibleCase(Message):
    TEXT = "The counter-example is one of the problem's visible cases."


class KeepWithCommand(Suggestion):
    TEXT = "To keep it as a case: {command:command}"
    TERMINAL_ONLY = True


class KeepWithSave(Message):
    TEXT = "To keep it as a case, run the same command with --save."
    TERMINAL_ONLY = True


class QuotesPutBack(Message):
    TEXT = "The shell removed the double quotes. This is read as {text}"
    TERMINAL_ONLY = True
    text: str


class CaseRemoved(Message):
    TEXT = "Removed: {name}"
    name: str


class DuplicateCase(Message):
    TEXT = "That is a duplicate of {name:case}, so nothing was added."
    name: str


class CaseAdded(Message):
    TEXT = "Added {name:case} to {file:path}, line {line}."
    name: str
    file: Path
    line: int


class CaseIsGone(InputError):
    CAUSE = "the case {name:case} has been changed or removed in the meantime"
    REMEDY = "Look at the cases again."
    name: str


class SameAsAnotherCase(InputError):
    CAUSE = "that would be the same as the case {name:case}"
    REMEDY = "Give another input, or remove one of the two."
    name: str


class OwnCasesDoNotScore(Message):
    TEXT = "Your own cases are run with the others, and never change the score."


class ContradictsTheLibrary(InputError):
    CAUSE = "{name:case} already has this input, and its answer is {answer:value60}"
    REMEDY = "Nothing was added. Check your input and your expected value."
    name: str
    answer: Any


class DisagreesWithTheLibrary(ContradictsTheLibrary):
    REMEDY = "That case is the library's. Correct or delete yours."


class OwnCaseIsMistaken(Message):
    TEXT = (
        "Your case in {file:path}, line {line}, expects {typed:value60}, but the reference returns "
        "{answer:value60}. Check that expected value before you change your code."
    )
    file: Path
    line: int
    typed: Any
    answer: Any


class OwnCaseIsIllegal(Message):
    TEXT = (
        "Your case in {file:path}, line {line}, is not an input that the problem allows: {reason}"
    )
    file: Path
    line: int
    reason: Message
