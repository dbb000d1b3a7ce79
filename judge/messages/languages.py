"""What is said about a solution, or its tools, in the same way for every language."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from judge.messages.base import Message, Plural
from judge.messages.errors import InputError, MissingToolError
from judge.messages.record import Template


class UnknownFileKind(InputError):
    CAUSE = "not a kind of file that can be judged"
    REMEDY = "Name a {suffixes:list} file."
    suffixes: list[str]


class InstallWith(Message):
    TEXT = "Install it with `{command}`."
    command: str


class InstallFromItsMakers(Message):
    TEXT = "Install it from its makers' site."


class _InstallAToolchain(Message):
    """Advice that names a toolchain. C has none of its own, so that of C++ says that it has C."""

    CPP_TEXT: ClassVar[str]

    def template(self) -> Template:
        return self.CPP_TEXT if self.fields()["language"] == "cpp" else self.TEXT


class InstallWithJudge(_InstallAToolchain):
    TEXT = "Install it with `judge install {language}`."
    CPP_TEXT = "Install it with `judge install cpp`, which gives both C and C++."
    PAGE_TEXT = "Press “Install”: its size is shown before it is downloaded."
    language: str


class UnsetThenInstall(_InstallAToolchain):
    TEXT = "Unset {setting}, and install it with `judge install {language}`."
    CPP_TEXT = "Unset {setting}, and run `judge install cpp`, which gives both C and C++."
    PAGE_TEXT = "Unset {setting} and start the judge again, to get an “Install” button here."
    setting: str
    language: str


class ToolTooOld(MissingToolError):
    CAUSE = "{program} is version {version}, but {oldest} or later is needed"
    REMEDY = "{install} Or set {setting} to its path."
    program: str
    version: str
    oldest: str
    setting: str
    install: Message


class ToolNotFound(MissingToolError):
    CAUSE = "{tool} is not installed, or not on PATH"
    REMEDY = "{install} Or set {setting} to its path."
    tool: str
    setting: str
    install: Message


class SettingIsNotAProgram(MissingToolError):
    CAUSE = "{setting} names {value}, which is not a program"
    REMEDY = "{install}"
    setting: str
    value: str | Path
    install: Message


class CompilerFailed(Message):
    TEXT = "the compiler failed: {said}"
    said: str


class ErrorOnLine(Message):
    TEXT = "line {line}: {said}"
    line: int
    said: str


class SeveralErrors(Message):
    TEXT = "{first}\n{rest}"
    first: Message
    rest: Message


class NoMain(Message):
    TEXT = "there is no `main` to run"


class WrongParameterCount(Message):
    TEXT = Plural(
        "takes",
        "solution() takes {takes} parameter, but the problem gives it {given}",
        "solution() takes {takes} parameters, but the problem gives it {given}",
    )
    takes: int
    given: int


class ValueDoesNotFit(Message):
    TEXT = "{value} does not fit a parameter's {type}"
    value: str
    type: str


class ListDoesNotFit(Message):
    TEXT = "a list does not fit a parameter's {type}"
    type: str


class TextDoesNotFit(Message):
    TEXT = "a text does not fit a parameter's {type}"
    type: str


class UnusableParameterType(Message):
    TEXT = "a parameter has a type that the site never passes"


class EndlessList(Message):
    TEXT = "returned an endless list, which the site refuses"


class UseTheProblemsType(Message):
    TEXT = "Give the parameter the type that it has in the starter code."


class UseAWiderType(Message):
    TEXT = "The number is large, so give the parameter a wider type, such as a 64-bit integer."


class ReturnInsteadOfExiting(Message):
    TEXT = "Return the answer from solution(); do not exit."


class StackIsTheSites(Message):
    TEXT = (
        "The stack has its default size, as on the site. Check the base case, or replace the "
        "recursion with a loop and a stack of your own."
    )


class LanguageNotForProblem(InputError):
    CAUSE = "{problem} cannot be solved in {language}"
    REMEDY = "Its languages are {languages:list}. If another problem is meant, name it with -p."
    PAGE_REMEDY = "Pick one of its languages above the editor: {languages:list}."
    problem: str
    language: str
    languages: Sequence[str]
