"""Describes how a Go solution is built and run.

`go build` wants a cache that it can write to, through which one solution could affect the next.
So `go` only compiles the standard library, once. A solution is given straight to the compiler and
the linker, which can read that library but not change it.
"""

import os
import re
import sys
from functools import cache
from typing import TYPE_CHECKING, ClassVar

from judge.languages.external import (
    BASE_FOLDER,
    OFFSET,
    Build,
    ExternalLanguage,
    harness_text,
    type_names,
)
from judge.languages.go import crashes
from judge.languages.go.root import ENVIRONMENT, GO, GoRoot, find_root
from judge.languages.go.source import (
    OWN_MAIN,
    as_compiled,
    code_of,
    imported,
    is_stateless,
    read_signatures,
    uses_repairs,
)
from judge.languages.language import Call, Mode
from judge.languages.replies import Fault, Frame, Reasons
from judge.messages import language_go as say
from judge.messages.base import Message
from judge.problems.model import Limits, Signature
from judge.sandbox.model import MB

if TYPE_CHECKING:
    from judge.languages.repairs.model import Repairs
    from judge.languages.vocabulary import Vocabulary

_TYPES: dict[type, str] = {int: "int", float: "float64", str: "string", bool: "bool"}
_PLACEHOLDERS = {"string": '""', "bool": "false"}
#: The keywords, and the names that a starter uses. A parameter cannot be called any of them.
_RESERVED = """
    break case chan const continue default defer else fallthrough for func go goto if import
    interface map package range return select struct switch type var bool false float64 int int64
    string
"""
#: The whole library would take minutes. A solution that imports another package gets a library of
#: its own, which it shares with those that import the same.
_USUAL_PACKAGES = """
    bufio bytes cmp container/heap container/list container/ring errors fmt io io/ioutil iter log
    maps math math/big math/bits math/cmplx math/rand math/rand/v2 os reflect regexp runtime
    runtime/debug slices sort strconv strings sync sync/atomic time unicode unicode/utf16
    unicode/utf8 syscall unsafe
"""
_USAGE = "usage_windows.go" if os.name == "nt" else "usage_posix.go"
_HARNESS = ("harness.go", "values.go", "batch.go", _USAGE)
_ENTRY = 'package main\n\nimport judgeHarness "judge/harness"\n\nfunc main() { judgeHarness.%s }\n'
_EXECUTABLE = "solution.exe"
#: Go's own limit.
_MOST_STACK_BYTES = 10**9


@cache
def _library(root: GoRoot, others: frozenset[str]) -> Build:
    packages = sorted(filter(root.has_package, {*_USUAL_PACKAGES.split(), *others}))
    command = [sys.executable, "-I", "library.py", root.go, root.folder, *packages]
    return Build({"library.py": harness_text("go/harness/library.py")}, [[command]])


class Go(ExternalLanguage):
    name = "go"
    title = "Go"
    slowness = 2
    warm_up = 0.0005
    tool = GO
    environment = ENVIRONMENT
    compile_limits = Limits(seconds=300, megabytes=4096)  # The library is a build too.
    dump_seconds = 0.05
    code_of = staticmethod(code_of)
    read_signatures = staticmethod(read_signatures)
    read_build_errors = staticmethod(crashes.read_build_errors)
    read_crash = staticmethod(crashes.read_crash)
    unknown_name_pattern = "undefined|undeclared"
    own_reasons: ClassVar[Reasons] = {"several results": say.SeveralResults}
    sample_solution = "func solution(n int) int { return 2 * n }"
    program_starter = (
        'package main\n\nimport "fmt"\n\nfunc main() {\n'
        "    var word string\n    fmt.Scan(&word)\n    fmt.Println(word)\n}\n"
    )

    @property
    def vocabulary(self) -> "Vocabulary":
        from judge.languages.vocabulary import Vocabulary
        from judge.messages import kinds

        types = {**Vocabulary().types, bool: kinds.ABool, list: say.ASlice}
        return Vocabulary("nil", infinity="Inf", types=types)

    def tools(self) -> list[str]:
        return [find_root().go]

    def settings(self) -> list[str]:
        return [find_root().folder]

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        types, returns = type_names(signature, wide, _TYPES, "int64", "[]{}")
        params = (f"{name}{'_' * (name in _RESERVED.split())} {types[name]}" for name in types)
        placeholder = (
            f"{returns}{{}}" if signature.returns.depth else _PLACEHOLDERS.get(returns, "0")
        )
        return f"func solution({', '.join(params)}) {returns} {{\n    return {placeholder}\n}}\n"

    def build(self, source: str, mode: Mode) -> Build:
        root = find_root()
        units = {"judge/harness": [f"judge/{name}" for name in _HARNESS]}
        if uses_repairs(source):
            units["judge/repairs"] = ["judge/repairs.go"]
        ours = (path for paths in units.values() for path in paths)
        files = {path: harness_text(path.replace("judge", "go/harness")) for path in ours}
        entry = f"Run({OWN_MAIN})" if mode is Mode.STDIO else "Call(solution)"
        files |= {"solution.go": as_compiled(source), "entry.go": _ENTRY % entry}
        units["main"] = ["solution.go", "entry.go"]
        compiler = [root.compiler, "-I", BASE_FOLDER, "-I", ".", "-complete", "-dwarf=false"]
        commands = [[*compiler, "-pack", "-p", e, "-o", f"{e}.a", *units[e]] for e in units]
        # macOS starts no program without an identifier, which is made from the build id.
        linker = [root.linker, "-L", BASE_FOLDER, "-L", ".", "-s", "-w", "-buildid=solution"]
        commands.append([*linker, "-o", _EXECUTABLE, "main.a"])
        library = _library(root, frozenset(imported(source)))
        return Build(files, [commands], (*files, *(f"{each}.a" for each in units)), library)

    def command(self, folder: str, call: Call) -> list[str]:
        # A stack is copied each time that it doubles, and endless recursion should overflow it
        # before memory runs out.
        stack = min(int(call.limits.megabytes * MB) // 4, _MOST_STACK_BYTES)
        needs_the_limit = call.mode is Mode.BATCH or not call.is_short_try
        milliseconds = round(call.limits.seconds * 1000) * needs_the_limit
        program = os.path.join(folder, _EXECUTABLE)
        return [program, OFFSET, str(stack), str(milliseconds), call.mode.value]

    def can_batch(self, source: str) -> bool:
        return False  # It is quick to start, so a batch pays only if there are many calls.

    def keeps_calls_apart(self, source: str) -> bool:
        return is_stateless(source)

    def read_stack(self, dump: bytes) -> tuple[Frame, ...]:
        return crashes.own_frames(dump[:1_000_000].decode(errors="replace"))

    def repairs(self, source: str) -> "Repairs":
        from judge.languages.go.repairs import GoRepairs

        return GoRepairs(source)

    def overflow_hint(self, source: str) -> Message | None:
        """An `int` has 64 bits, so only a narrower type can wrap at 32."""
        is_narrow = re.search(r"\b(u?int32|rune)\b", code_of(source))
        return super().overflow_hint(source) if is_narrow else None

    def hint(self, fault: Fault, call: Call, signature: Signature) -> Message | None:
        return crashes.hint(fault) or super().hint(fault, call, signature)
