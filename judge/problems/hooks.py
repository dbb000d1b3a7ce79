"""Loads and calls a problem's own code, the optional cases/<name>.py.

It runs outside the sandbox. An error in it is blamed on the problem, never on the solution.
"""

import sys
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from judge.messages.base import Message, Verbatim
from judge.messages.hooks import (
    AssertionFails,
    CheckGaveNoVerdict,
    CheckReturnedFalse,
    HookFailed,
    ValidateReturnedFalse,
)
from judge.messages.integers import json_text
from judge.messages.localised import LANGUAGES, Localised
from judge.problems.copying import copy_of
from judge.problems.text import read_text

MOST_BYTES = 1024 * 1024
_MOST_REASON_CHARACTERS = 500
_Result = TypeVar("_Result")


class Hooks:
    """The file's `generate`, `finish`, `validate` and `check`. It is loaded on first use."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hooks) and other.path == self.path

    @cached_property
    def source(self) -> str:
        return read_text(self.path, MOST_BYTES).text if self.path.exists() else ""

    @cached_property
    def _names(self) -> dict[str, Any]:
        if not self.source:
            return {}
        module = ModuleType("judge_hooks")
        name = module.__name__ = f"judge_hooks_{id(module)}"
        vars(module).update(__file__=str(self.path), print=_print_to_stderr)
        sys.modules[name] = module  # Only while it loads, since `dataclass` looks it up there.
        try:
            self.guarded(lambda: exec(compile(self.source, self.path, "exec"), vars(module)))
        finally:
            sys.modules.pop(name, None)
        return vars(module)

    def has(self, name: str) -> bool:
        """Returns whether the file defines this function.

        The text is searched first, so that `judge run` need not load a file of generators.
        """
        return name in self.source and callable(self._names.get(name))

    @property
    def generators(self) -> dict[str, Callable[..., Any]]:
        """The generators by family: `generate` is "random", and `generate_maze` is "maze"."""
        return {
            name.partition("_")[2] or "random": function
            for name, function in self._names.items()
            if name.partition("_")[0] == "generate" and callable(function)
        }

    def objection(self, arguments: list[Any]) -> Message | None:
        """Returns why `validate` refuses an input, or None if it does not."""
        if not self.has("validate"):
            return None
        answer = self._call("validate", arguments)
        if isinstance(answer, Message):
            return answer
        is_valid = answer is None or isinstance(answer, str) or self.guarded(lambda: bool(answer))
        return None if is_valid else ValidateReturnedFalse()

    def finish(self, draw: object, tables: list[Any]) -> None:
        """Calls `finish`, which changes a generated database in place."""
        self.guarded(lambda: self._names["finish"](draw, *tables))

    def rejection(self, actual: Any, expected: Any, arguments: list[Any]) -> Message | None:
        """Returns why `check` refuses an answer, or None if it does not."""
        answer = self._call("check", [actual, expected, *arguments])
        if isinstance(answer, Message):
            return answer
        if not isinstance(answer, bool):
            raise CheckGaveNoVerdict(_written(repr, answer)).at(self.path)
        return None if answer else CheckReturnedFalse()

    def guarded(self, action: Callable[[], _Result]) -> _Result:
        """Calls `action`, and turns any exception into a HookFailed with this file's line."""
        try:
            return action()
        except (Exception, SystemExit) as error:
            failure = HookFailed(type(error).__name__, _written(str, error))
            raise failure.at(self.path, self._line_of(error)) from error

    def _call(self, name: str, values: list[Any]) -> Any:
        """Calls a hook on a copy of the values.

        A reason that it returns, or gives in a failed `assert`, comes back as a Message.
        """
        function = self._names[name]

        def call() -> Any:
            try:
                return function(*copy_of(values))
            except AssertionError as error:
                return _written(str, error) or AssertionFails(self._line_of(error))

        answer = self.guarded(call)
        if isinstance(answer, dict) and answer and answer.keys() <= {*LANGUAGES}:
            texts = {key: _written(str, answer[key])[:_MOST_REASON_CHARACTERS] for key in answer}
            return Verbatim(Localised.of(texts))
        is_reason = isinstance(answer, str) and answer
        return Verbatim(answer[:_MOST_REASON_CHARACTERS]) if is_reason else answer

    def _line_of(self, error: BaseException) -> int | None:
        """Returns the last line of this file that the error passed through."""
        line, traceback = getattr(error, "lineno", None), error.__traceback__
        while traceback:
            if traceback.tb_frame.f_code.co_filename == str(self.path):
                line = traceback.tb_lineno
            traceback = traceback.tb_next
        return line


def _print_to_stderr(*values: object, file: Any = None, **options: Any) -> None:
    """Replaces the hooks' `print`, since standard output may be a JSON document."""
    print(*values, file=sys.stderr if file in (None, sys.stdout) else file, **options)


def _written(write: Callable[[Any], str], thing: Any) -> str:
    """Returns `write(thing)`, even if it holds an integer that is past Python's digit limit."""
    try:
        return write(thing)
    except ValueError:
        return ", ".join(map(json_text, getattr(thing, "args", [thing])))
