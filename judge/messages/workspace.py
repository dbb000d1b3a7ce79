"""Finding problems and solutions."""

from pathlib import Path

from judge.messages.base import Message, Suggestion
from judge.messages.errors import InputError


class CannotMakeFolder(InputError):
    CAUSE = "cannot make this folder: {reason:system}"
    REMEDY = "Check the permissions, or work somewhere else."
    reason: str | None


class CannotReadFolder(InputError):
    CAUSE = "cannot read the folder: {reason:system}"
    REMEDY = "Check its permissions."
    reason: str | None


class NoSuchFolder(InputError):
    CAUSE = "there is no such folder"
    REMEDY = "Name the folder that holds cases/, or one inside it."


class NoSuchProblem(InputError):
    CAUSE = "there is no problem or file called {query:quoted}"
    REMEDY = "`judge list` shows what there is."
    PAGE_REMEDY = "Pick one from the list of problems."
    query: str


class SeveralProblems(InputError):
    CAUSE = "{query:quoted} could mean several problems: {matches:list}"
    REMEDY = "Give its name, its id or its file's path. `judge list TEXT` shows all that match."
    PAGE_REMEDY = "Give its name or its id."
    query: str
    matches: list[str]


class NotInTheLibrary(InputError):
    CAUSE = "it says `extends: library`, but the library has no problem with its id"
    REMEDY = "Correct `id`, or delete that line."


class NameMatchesNoProblem(InputError):
    CAUSE = "the file's name does not tell its problem"
    REMEDY = "Say which with `-p PROBLEM`. `judge list` shows what there is."
    TERMINAL_ONLY = True


class NoAttempt(InputError):
    CAUSE = "there is no attempt at {problem} in practice/"
    REMEDY = "Name your file, with `-p {problem}`."
    PAGE_REMEDY = "Type your code in the editor first."
    problem: str


class NoAttempts(InputError):
    CAUSE = "there is nothing in practice/"
    REMEDY = "Begin with `judge start PROBLEM`."
    TERMINAL_ONLY = True


class NoReference(InputError):
    CAUSE = "there is no reference solution (solutions/{problem}.*)"
    REMEDY = "Write it, or judge a file: `judge run FILE -p {problem}`."
    PAGE_REMEDY = "Keep one under “Why it failed”, after comparing your code with it."
    problem: str


class NoReferenceToAsk(NoReference):
    REMEDY = "Give the answer with --expected."
    PAGE_REMEDY = "Nothing was saved. Type the expected value yourself."


class NoSolutionsInFolder(InputError):
    CAUSE = "there are no solutions in this folder"
    REMEDY = "Name another."


class NothingToJudge(InputError):
    CAUSE = "there is nothing to judge"
    REMEDY = "Name a file or a folder, such as `judge run practice`. References go in solutions/."
    TERMINAL_ONLY = True


class NothingToCheck(InputError):
    CAUSE = "there is nothing to check"
    REMEDY = "Put a problem file in cases/."


class NoCaseOfThatName(InputError):
    CAUSE = "no case has such a name"
    REMEDY = "`judge show PROBLEM` lists the cases."
    TERMINAL_ONLY = True


class HasNoReference(Message):
    TEXT = "no reference in solutions/"


class LanguageNotJudged(Message):
    TEXT = "a language that is not judged"


class MatchesNoProblem(Message):
    TEXT = "no problem of that name or id"


class OfAnotherSite(Message):
    TEXT = "another site's problem"


class KeptForTheExam(Message):
    TEXT = "the reference of a problem in the running exam"


class NoReferenceToAnswer(NoReferenceToAsk):
    REMEDY = "Leave out --expected, or put a trusted solution in solutions/."
    TERMINAL_ONLY = True


class NoAttemptInLanguage(InputError):
    CAUSE = "there is no attempt at {problem} in {language}"
    REMEDY = "Leave out --lang to judge the one that you have, or add --reference."
    TERMINAL_ONLY = True
    problem: str
    language: str


class ThatWasTheReference(Suggestion):
    TEXT = (
        "That was the reference solution, as you have no attempt yet. To begin: {command:command}"
    )
    TERMINAL_ONLY = True


class ThoseWereTheReferences(Suggestion):
    TEXT = "Those were the reference solutions. To judge yours: {command:command}"
    TERMINAL_ONLY = True


class FileUpgraded(Message):
    TEXT = (
        "{file:path} now holds only what you added to the library's problem. "
        "The file as it was is in {kept:path}."
    )
    file: Path
    kept: Path


class AttemptRenamed(Message):
    TEXT = (
        "A problem of your own has the same name as the library's {title}, so your code for that "
        "one has moved from {old:path} to {new:path}."
    )
    old: Path
    new: Path
    title: str


class NotAReport(InputError):
    CAUSE = "this file is not a JUnit report, so it is left as it is"
    REMEDY = "--junit takes the report's file first: `judge run --junit report.xml TARGET`."
    TERMINAL_ONLY = True


class MayMeanTheLibrarys(Message):
    TEXT = (
        "{file:path} is a problem of your own. "
        "If it is the library's {title}, add the line `extends: library` to it."
    )
    file: Path
    title: str
