"""Describes how a Swift solution is built and run."""

import os
import sys
from typing import TYPE_CHECKING, ClassVar

from judge.languages.external import OFFSET, Build, ExternalLanguage, harness_text, type_names
from judge.languages.language import Call, Mode
from judge.languages.replies import Fault, Reasons, Returned
from judge.languages.swift import crashes
from judge.languages.swift.calling import MODULE, SCREENING, can_fork, program
from judge.languages.swift.diagnostics import read_build_errors
from judge.languages.swift.signature import code_of, read_signatures
from judge.languages.tools import Tool
from judge.messages import language_swift as say
from judge.messages.base import Message
from judge.messages.language_cpp import StackOverflow
from judge.problems.model import Signature
from judge.sandbox.launcher import MOST_PROCESSES
from judge.sandbox.model import MB, Environment

if TYPE_CHECKING:
    from judge.languages.odd_characters import OddCharacter
    from judge.languages.repairs.model import Repairs
    from judge.languages.vocabulary import Vocabulary

_TYPES: dict[type, str] = {int: "Int", float: "Double", str: "String", bool: "Bool"}
_PLACEHOLDERS: dict[type | None, str] = {str: '""', bool: "false"}
_HARNESS = ("Job.swift", "Arguments.swift", "Answer.swift", "Crashes.swift", "Batch.swift")
_OBJECT, _EXECUTABLE, _MODULE_CACHE = "harness.o", "solution.exe", "modules"
_MOST_STACK_MEGABYTES = 256
_COMPILER = Tool(
    "JUDGE_SWIFTC",
    ("swiftc",),
    {
        "darwin": "xcode-select --install",
        "apt": "sudo apt install swiftlang swiftlang-dev g++ # Debian 13+",
        "dnf": "sudo dnf install swift-lang",
        "pacman": "yay -S swift-bin",
    },
)


class Swift(ExternalLanguage):
    name = "swift"
    title = "Swift"
    slowness = 3
    read_signatures = staticmethod(read_signatures)
    keeps_calls_apart = staticmethod(can_fork)
    code_of = staticmethod(code_of)
    read_build_errors = staticmethod(read_build_errors)
    read_stack = staticmethod(crashes.own_frames)
    unknown_name_pattern = "cannot find"
    tool = _COMPILER
    most_stack_megabytes = _MOST_STACK_MEGABYTES
    dump_seconds = 2.0
    environment = Environment(
        dropped=("SWIFT_",),
        # The order of a Set or a Dictionary, and so a verdict, is the same on every run.
        fixed=(("SWIFT_DETERMINISTIC_HASHING", "1"), ("SWIFT_BACKTRACE", "enable=no")),
    )
    sample_solution = "func solution(_ n: Int) -> Int { return 2 * n }"
    program_starter = "import Foundation\n\nlet line = readLine()!\nprint(line)\n"
    own_reasons: ClassVar[Reasons] = {
        "return type": say.UnusableAnswerType,
        "stack overflow": StackOverflow,
    }

    @property
    def vocabulary(self) -> "Vocabulary":
        from judge.languages.vocabulary import Vocabulary

        return Vocabulary("nil", "()", nan="nan", infinity="inf")

    def tools(self) -> list[str]:
        if sys.platform == "win32":
            raise say.SwiftIsNotForWindows()
        return [_COMPILER.find()]

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        types, returns = type_names(signature, wide, _TYPES, "Int64", "[{}]")
        params = ", ".join(f"_ {name}:{kind}" for name, kind in types.items())
        placeholder = (
            "[]" if signature.returns.depth else _PLACEHOLDERS.get(signature.returns.scalar, "0")
        )
        return (
            f"import Foundation\n\nfunc solution({params}) -> {returns} {{\n"
            f"    return {placeholder}\n}}\n"
        )

    def repairs(self, source: str) -> "Repairs":
        from judge.languages.swift.repairs import SwiftRepairs

        return SwiftRepairs(source)

    def accepts(self, odd: "OddCharacter", fault: Fault, code: str) -> bool:
        """A non-breaking space gets only a warning."""
        return odd.character == "\xa0"

    def build(self, source: str, mode: Mode) -> Build:
        files = {name: harness_text(f"swift/harness/{name}") for name in _HARNESS}
        files["Sizes.swift"] = (
            f"let mostStackBytes: UInt = {_MOST_STACK_MEGABYTES * MB}\n"
            f"let mostForks = {MOST_PROCESSES}\n"
        )
        library = ["-O", "-wmo", "-parse-as-library", "-emit-module", "-module-name", MODULE]
        base = Build(files, [self._recipe(*library, "-c", *files, "-o", _OBJECT)])
        if sys.platform == "darwin":  # Linux sizes the stack when a program starts.
            linking = ["-Xlinker", "-stack_size", "-Xlinker", f"{_MOST_STACK_MEGABYTES * MB:#x}"]
        else:  # Loading Foundation takes longer than most cases, and few solutions use it.
            linking = ["-Xlinker", "--as-needed"]
        own = ["-Onone" if source.startswith(SCREENING) else "-O", "-g", "-module-name", "main"]
        recipe = self._recipe(*own, "-I", ".", "main.swift", _OBJECT, "-o", _EXECUTABLE, *linking)
        return Build({"main.swift": program(source, mode)}, [recipe], (_OBJECT,), base)

    def _recipe(self, *words: str) -> list[list[str]]:
        command = [*self.tools(), "-suppress-warnings", "-diagnostic-style", "llvm", *words]
        if sys.platform == "darwin":
            return [command]
        # swiftc crashes if the folder for temporary files has Hangul in its path, so the same
        # folder gets another name. Its usual cache is in the home folder, which the sandbox hides.
        command = ["env", "TMPDIR=/proc/self/cwd", *command, "-module-cache-path", _MODULE_CACHE]
        return [command, ["rm", "-rf", _MODULE_CACHE]]

    def command(self, folder: str, call: Call) -> list[str]:
        executable = os.path.join(folder, _EXECUTABLE)
        words = {Mode.STDIO: [], Mode.BATCH: [OFFSET, str(call.limits.seconds)]}
        return [executable, *words.get(call.mode, [OFFSET])]

    def read_reply(self, reply: bytes) -> Returned | Fault | None:
        if not reply.startswith(b'{"fault"'):
            return super().read_reply(reply)
        first_line, _, listing = reply.partition(b"\n")
        fault = super().read_reply(first_line)
        return crashes.explained(fault, listing) if isinstance(fault, Fault) else fault

    def overflow_hint(self, source: str) -> None:
        """No integer wraps unnoticed: an overflow stops the program."""

    def hint(self, fault: Fault, call: Call, signature: Signature) -> Message | None:
        return crashes.hint(fault) or super().hint(fault, call, signature)
