"""Submissions, their hidden tests, and the history."""

from pathlib import Path
from typing import Any

from judge.messages.base import Message, Plural, Suggestion
from judge.messages.errors import InputError, ProblemError


class MakingHiddenTest(Message):
    TEXT = "making hidden tests: {name:case}"
    name: str


class MakingHiddenTests(Message):
    TEXT = "making hidden tests"


class OnlyExamplesRan(Message):
    TEXT = (
        "Only the examples were run: there are no hidden tests, so this may still fail on the site."
    )


class SlowTestsCutShort(Message):
    TEXT = Plural(
        "count",
        "After the timeout, {count} slow test was not waited for (채점 생략), and earns nothing.",
        "After the timeout, {count} slow tests were not waited for (채점 생략), and earn nothing.",
    )
    count: int


class EfficiencyLimit(Message):
    TEXT = (
        "Efficiency tests ({points} points): {seconds:g} s for each, or {multiple} times the "
        "reference's time if that is longer, up to the limit above"
    )
    points: int
    seconds: float
    multiple: int


class TighterInPython(Message):
    TEXT = "For Python they are tighter: about {seconds:.2g} s on this computer"
    seconds: float


class LimitFollowsThisComputer(Message):
    TEXT = (
        "The site allows {site_seconds:g} s. This computer's speed is not the site's, so a hidden "
        "test gets {seconds:g} s here."
    )
    site_seconds: float
    seconds: float


class TotalIsBetween(Message):
    TEXT = "Judged to the end, the total would be from {total:.1f} to {highest:.1f}."
    total: float
    highest: float


class OnlyExamplesScored(Message):
    TEXT = "Only the examples were scored, so this may still fail on the site."


class NoTestsWithoutReference(Message):
    TEXT = (
        "Hidden tests need a reference solution to answer them. To get them, keep a solution that "
        "you trust with `judge trust FILE -p {problem}`."
    )
    PAGE_TEXT = (
        "Hidden tests need a reference solution to answer them. Under “Why it failed”, "
        "compare your code with a solution that you trust, and keep that one as the "
        "reference."
    )
    problem: str


class NoTestsWithoutEither(Message):
    TEXT = "{reference} {inputs}"
    reference: Message
    inputs: Message


class NoTestsDeclared(Message):
    TEXT = "The `hidden` section of {file:path} is empty. Delete it to get the default tests."
    file: Path


class NoTestsWithoutConstraints(Message):
    TEXT = "Hidden tests are made from constraints. To get them, add `constraints` to {file:path}."
    file: Path


class NoTestsWithoutGenerator(Message):
    TEXT = "Hidden tests need inputs. Write generate(draw), returning the text, in {file:path}."
    file: Path


class TestsRestOnUnreadLines(Message):
    TEXT = (
        "{file:path} has lines marked `not understood`, which generated inputs could break, so "
        "they cost no points. To have them scored, settle each line with `judge rule --covers`."
    )
    PAGE_TEXT = (
        "Some limits were not understood, and generated inputs could break them, so those "
        "tests cost no points. To have them scored, tick each line under “Limits that were "
        "not understood”, at the end of the “Problem” tab."
    )
    file: Path


class TestsRestOnGuesses(Message):
    TEXT = (
        "The constraints leave some bounds open, so the generated inputs rest on a guess and cost "
        "no points: {guesses:list}. To have them scored, put the real bounds in {file:path}."
    )
    guesses: list[str]
    file: Path


class TestsLeftOut(Message):
    TEXT = (
        "The reference could not answer these tests within the limits, so they were left out: "
        "{names:list}. A faster reference would add them."
    )
    names: list[str]


class TestsUndersized(Message):
    TEXT = (
        "No input of the full size could be made for these tests, so they are smaller: "
        "{names:list}. To get them, build such inputs directly in generate(draw), in {file:path}."
    )
    names: list[str]
    file: Path


class ReferenceFails(ProblemError):
    CAUSE = "the reference fails {test:case}: {reason}"
    REMEDY = (
        "Your attempt is not to blame. The input was {arguments:value200}. "
        "Correct the reference, or the constraints if that input is not allowed."
    )
    test: str
    reason: Message
    arguments: Any


class ReferenceFailsUnseen(ProblemError):
    CAUSE = "the reference fails a hidden test"
    REMEDY = "Your attempt is not to blame. Submit again after the exam to see the input."


class Submitting(Message):
    TEXT = "judging {file:path} ({number:,} of {total:,})"
    file: Path
    number: int
    total: int


class NotRecorded(Message):
    TEXT = "This submission was not recorded."


class HistoryUnusable(InputError):
    CAUSE = "cannot use the history: {reason}"
    REMEDY = "Check its permissions, the free space, and that nothing else has it open."
    reason: str


class HistoryDamaged(InputError):
    CAUSE = "the history is damaged: {reason}"
    REMEDY = "It was left untouched. Restore it from a backup, or move it away to start afresh."
    reason: str


class HistoryForeign(InputError):
    CAUSE = "the history is damaged: it is some other program's database"
    REMEDY = HistoryDamaged.REMEDY


class HistoryTooNew(InputError):
    CAUSE = "the history was written by a newer judge (format {found}, not {known})"
    REMEDY = "It was left untouched. Upgrade the judge."
    found: int
    known: int


class NoSuchSubmission(InputError):
    CAUSE = "there is no submission {number}"
    REMEDY = "`judge history` lists them."
    PAGE_REMEDY = "“History” lists them."
    number: int


class UnknownLanguageRecorded(InputError):
    CAUSE = "submission {number} is in {language:quoted}, which this judge does not run"
    REMEDY = "Upgrade the judge."
    number: int
    language: str


class FileHoldsOtherWork(InputError):
    CAUSE = "this file holds other work"
    REMEDY = "Replace it with --force, or write elsewhere with --to FILE."
    TERMINAL_ONLY = True


class Restored(Message):
    TEXT = "Restored submission {number} to {file:path}."
    number: int
    file: Path


class ProblemIsGone(InputError):
    CAUSE = "submission {number} was made to {problem:quoted}, which is no longer here"
    REMEDY = "Put its file back in cases/. The code is still in the history."
    problem: str
    number: int


class FileIsOfAnotherKind(InputError):
    CAUSE = "this file is not a solution in {language}, so it is left as it is"
    REMEDY = "Write elsewhere with --to FILE."
    TERMINAL_ONLY = True
    language: str


class NoScoreAfterJudgeError(Message):
    TEXT = (
        "A test could not be judged, and your code is not to blame. "
        "So there is no score, and nothing was recorded."
    )


class ReferenceNotRecorded(Suggestion):
    TEXT = (
        "That was the library's reference, not your code, so it was not recorded.\n"
        "To solve it yourself: {command:command}"
    )
    PAGE_TEXT = "That was the library's reference, not your code, so it was not recorded."


class OwnRulesDoNotScore(Message):
    TEXT = "The score is the library's alone, so it does not use these of yours: {rules:list}."
    rules: list[str]


class OwnCasesFail(Message):
    TEXT = Plural(
        "count",
        "{count} of your own cases does not pass. Run them to see how.",
        "{count} of your own cases do not pass. Run them to see how.",
    )
    count: int


class NothingWrittenYet(InputError):
    CAUSE = "you have no code for {problem} yet"
    REMEDY = "Begin with `judge start {problem}`, or name your file."
    TERMINAL_ONLY = True
    problem: str


class UsingTheLastSubmission(Message):
    TEXT = (
        "Nothing is written in practice/, so this is the code of submission #{number}. "
        "To edit it: `judge history restore {number}`"
    )
    TERMINAL_ONLY = True
    number: int
