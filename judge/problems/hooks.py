"""A problem's optional cases/<name>.py. It is trusted, and its failures are the problem's."""

import marshal
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

from judge.problems.errors import (
    OldProblemError,
)
from judge.problems.text import read_text

MOST_BYTES = 1024 * 1024


class Hooks:
    def __init__(self, path: Path) -> None:
        self.path = path

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hooks) and other.path == self.path

    @cached_property
    def source(self) -> str:
        return read_text(self.path, MOST_BYTES).text if self.path.exists() else ""

    @cached_property
    def _names(self) -> dict[str, Any]:
        module = ModuleType(f"judge_hooks_{id(self)}")
        module.__file__ = str(self.path)
        if self.source:
            sys.modules[module.__name__] = module
            self.guarded(lambda: exec(compile(self.source, self.path, "exec"), vars(module)))
        return vars(module)

    def has(self, name: str) -> bool:
        """The text is searched first, so `judge run` need not load a file of generators."""
        return name in self.source and callable(self._names.get(name))

    @property
    def generators(self) -> dict[str, Callable[..., Any]]:
        """`generate` is the family "random", and `generate_maze` is "maze"."""
        return {
            name.partition("_")[2] or "random": function
            for name, function in self._names.items()
            if name.partition("_")[0] == "generate" and callable(function)
        }

    def objection(self, arguments: list[Any]) -> str | None:
        """Why `validate` refuses an input, if it does."""
        if not self.has("validate"):
            return None
        answer = self._ask("validate", arguments)
        if isinstance(answer, str):
            return answer or None
        return None if answer is None or answer else "validate() returned False"

    def rejection(self, actual: Any, expected: Any, arguments: list[Any]) -> str | None:
        """Why `check` refuses an answer, if it does."""
        answer = self._ask("check", [actual, expected, *arguments])
        if not isinstance(answer, bool | str) or answer == "":
            remedy = "Return True, or False, or the reason that the answer is wrong."
            raise OldProblemError(f"check() returned {answer!r:.40}", remedy, self.path)
        return None if answer is True else answer or "the problem's check() refuses this answer"

    def guarded(self, action: Callable[[], Any]) -> Any:
        try:
            with redirect_stdout(sys.stderr):  # Standard output may be a JSON document.
                return action()
        except (Exception, SystemExit) as error:
            cause = f"the problem's own code failed: {type(error).__name__}: {error}"
            remedy = "Correct it. No solution is to blame."
            raise OldProblemError(cause, remedy, self.path, self._line_of(error)) from error

    def _ask(self, name: str, values: list[Any]) -> Any:
        def call() -> Any:
            try:
                return self._names[name](*marshal.loads(marshal.dumps(values, 2)))  # A deep copy.
            except AssertionError as error:
                return str(error) or f"the assertion on line {self._line_of(error)} fails"

        return self.guarded(call)

    def _line_of(self, error: BaseException) -> int | None:
        line, traceback = getattr(error, "lineno", None), error.__traceback__
        while traceback:
            if traceback.tb_frame.f_code.co_filename == str(self.path):
                line = traceback.tb_lineno
            traceback = traceback.tb_next
        return line
