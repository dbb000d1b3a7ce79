"""Describes how a C solution is built and run. Its compiler, runtime and limits are C++'s."""

import re
from typing import TYPE_CHECKING, ClassVar

from judge.languages.c.signature import (
    entry_for,
    parameters_for,
    read_signatures,
    returns_a_pointer,
    type_in_c,
)
from judge.languages.cpp.adapter import OBJECT, Cpp, as_compiled
from judge.languages.external import Build, harness_text
from judge.languages.language import Call, Mode
from judge.languages.replies import Fault, FaultKind, Reasons, Returned
from judge.messages import language_c as say
from judge.messages import language_cpp
from judge.messages.base import Message
from judge.problems.model import Signature

if TYPE_CHECKING:
    from judge.languages.repairs.model import Repairs
    from judge.languages.vocabulary import Vocabulary

_HARNESS = ("entry.h", "blocks.h", "answers.h", "calling.cpp")
#: Newer compilers make errors of these, which older C allowed and many solutions rely on.
_ALLOWED = (
    *("implicit-function-declaration", "implicit-int", "int-conversion", "return-mismatch"),
    *("incompatible-pointer-types", "incompatible-function-pointer-types", "return-type"),
)
_FLAGS = ("-x", "c", "-std=gnu17", "-fgnu89-inline", *(f"-Wno-{each}" for each in _ALLOWED))
#: An undeclared function is taken to return `int`, which would cut off strtok()'s pointer. So these
#: are added, unless one of their names clashes with the solution's.
_ADDED_HEADERS = ("-include", "stdlib.h", "-include", "string.h")
#: The harness calls these too. So a solution's own, which clashes with those headers, is renamed.
_OWN_LIBRARY_FUNCTION = re.compile(
    r"\b(atoll|mem(?:cpy|move|set)|str(?:chr|cspn|len|ncmp|tod))\s*\([^()]*\)\s*\{"
)
#: The last line makes a compiler blame the solution's end for a brace that is never closed.
_UNIT = """#define main judge_harness_unused_main
#include "solution.c"
void judge_harness_call(void) {
%s
}
#line %d "solution.c"
typedef struct judge_type judge_harness_end;
"""
#: What an `int` holds in a block that the harness has filled: see `harness/blocks.h`.
_UNSET_INT, _MOST_DRIFT = int.from_bytes(b"\xc1" * 4, "little", signed=True), 10**6
_ADVICE: dict[type[Message], type[Message]] = {
    language_cpp.ShrinkTheStack: say.ShrinkTheStack,
    language_cpp.CheckIndexes: say.CheckPointers,
    language_cpp.WriteOneFreeFunction: say.WriteSolution,
}


class C(Cpp):
    name = "c"
    title = "C"
    read_signatures = staticmethod(read_signatures)
    program_starter = "#include <stdio.h>\n\nint main(void) {\n    return 0;\n}\n"
    own_reasons: ClassVar[Reasons] = {**Cpp.own_reasons, "return type": say.UnusableReturnType}

    @property
    def vocabulary(self) -> "Vocabulary":
        from judge.messages.kinds import AnArray

        words = super().vocabulary
        return words._replace(null="NULL", types={**words.types, list: AnArray})

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        named = signature.params.items()
        params = [each for name, kind in named for each in parameters_for(name, kind, name in wide)]
        returns = type_in_c(signature.returns, "" in wide)
        value = {"bool": "true"}.get(returns, "0")
        if returns.endswith("*"):
            value = f"({returns})malloc(1)"
        return (
            "#include <stdio.h>\n#include <stdbool.h>\n#include <stdlib.h>\n\n"
            f"{returns} solution({', '.join(params)}) {{\n"
            f"    {returns} answer = {value};\n    return answer;\n}}\n"
        )

    def repairs(self, source: str) -> "Repairs":
        from judge.languages.c.repairs import CCode

        return CCode(source)

    def build(self, source: str, mode: Mode) -> Build:
        source = as_compiled(source)
        own_files, unit = {"solution.c": source + "\n"}, ["solution.c"]
        flags = [*self.solution_compiler(mode), *_FLAGS]
        if mode is not Mode.STDIO:
            tracks_blocks = returns_a_pointer(source) and not self.is_sanitized
            last_line = source.rstrip().count("\n") + 1
            own_files["main.c"] = _UNIT % (entry_for(source, tracks_blocks), last_line)
            flags += ["-DJUDGE_TRACKS_BLOCKS"] * tracks_blocks + ["-include", "entry.h"]
            unit = ["main.c"]

        renames = [
            f"-D{name}=own_{name}" for name in _OWN_LIBRARY_FUNCTION.findall(self.code_of(source))
        ]
        recipes = [
            [[*flags, *more, "-c", *unit, "-o", OBJECT], self.linker(mode, "calling.o")]
            for more in (_ADDED_HEADERS, renames)
        ]
        files = {name: harness_text(f"c/harness/{name}") for name in _HARNESS}
        base = self.runtime(mode, files, ["-O2", "-c", "calling.cpp", "-o", "calling.o"])
        return Build(own_files, recipes, (OBJECT,), base)

    def read_reply(self, reply: bytes) -> Returned | Fault | None:
        ending = super().read_reply(reply)
        if not (isinstance(ending, Returned) and isinstance(ending.value, list)):
            return ending
        from judge.languages.c.answers import read_answer

        return read_answer(ending.value)

    def hint(self, fault: Fault, call: Call, signature: Signature) -> Message | None:
        if fault.kind is FaultKind.SIGNATURE:
            return say.LengthsAreNotCounted()
        if fault.name == "SIGABRT" and "assert" not in self.code_of(call.solution.source):
            return say.CheckTheHeap()
        advice = super().hint(fault, call, signature)
        return _ADVICE[type(advice)]() if advice and type(advice) in _ADVICE else advice

    def garbage_hint(self, number: float) -> Message | None:
        return say.LooksUnset() if abs(number - _UNSET_INT) < _MOST_DRIFT else None
