"""Describes how a C++ solution is built and run."""

import os
import re
import sys
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from judge.languages.blanking import blanked
from judge.languages.cpp import crashes, headers
from judge.languages.cpp.diagnostics import read_build_errors
from judge.languages.cpp.signature import COMMENTS_AND_STRINGS, read_signatures
from judge.languages.cpp.widening import widened
from judge.languages.external import (
    OFFSET,
    Build,
    ExternalLanguage,
    Shortcut,
    harness_text,
    type_names,
)
from judge.languages.language import Call, Compilation, Mode
from judge.languages.replies import Fault, FaultKind, Frame, Reasons, Returned
from judge.languages.toolchains import Toolchain
from judge.languages.tools import Tool
from judge.languages.versions import Oldest
from judge.messages import language_cpp as say
from judge.messages.base import Message
from judge.problems.model import Signature
from judge.sandbox.model import MB

if TYPE_CHECKING:
    from judge.languages.odd_characters import OddCharacter
    from judge.languages.repairs.model import Repairs
    from judge.languages.vocabulary import Vocabulary

_TYPES: dict[type, str] = {int: "int", float: "double", str: "string", bool: "bool"}
OBJECT, _RUNTIME, _EXECUTABLE = "solution.o", "runtime.o", "solution.exe"
_HARNESS = ("main.cpp", "calling.h", "like_the_site.h")
_RUNTIME_FILES = ("runtime.h", "runtime.cpp", "crashes.h", "sanitizer.h")
_SANITIZERS = "-fsanitize=address,bounds,signed-integer-overflow,shift-exponent"
#: This makes libstdc++ check indexes. Under the sanitizer, libc++ marks its vectors' ends anyway.
_LIBRARY_CHECKS = ("-D_GLIBCXX_ASSERTIONS",)
#: The address sanitizer reserves an eighth of all addresses, and touches few of them.
_SANITIZER_RESERVES = 1 << 46
_MOST_STACK_MEGABYTES = 256
#: Linux sizes the stack when a program starts. The others take its size from the program's file.
_LINKING = {
    # A static program needs none of the compiler's DLLs. MinGW may be unable to encode the folder
    # for temporary files, and with -pipe and -save-temps it does not use it.
    "win32": ["-static", "-save-temps", f"-Wl,--stack,{_MOST_STACK_MEGABYTES * MB}"],
    "darwin": [f"-Wl,-stack_size,{_MOST_STACK_MEGABYTES * MB:#x}"],
}
#: These make libc++ declare no more names than libstdc++, and keep what C++17 removed.
_FOR_LIBCXX = [
    "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
    *(
        f"-D_LIBCPP_ENABLE_CXX17_REMOVED_{each}"
        for each in ("RANDOM_SHUFFLE", "BINDERS", "UNARY_BINARY_FUNCTION")
    ),
]
_COMPILER = Tool(
    "JUDGE_CXX",
    ("g++", "clang++"),
    {
        "win32": "winget install BrechtSanders.WinLibs.POSIX.UCRT",
        "darwin": "xcode-select --install",
        "apt": "sudo apt install g++",
        "dnf": "sudo dnf install gcc-c++",
        "pacman": "sudo pacman -S gcc",
    },
    # On a Mac, conda-forge's compiler needs Apple's tools, which have a compiler anyway.
    toolchain=Toolchain("cpp", ("gxx", "binutils"), systems=("linux",)),
    oldest=Oldest("7", r"(?:\) |clang version )(\d+\.[\d.]+)"),
)
#: The site compiles as C++20, which compilers since 2018 accept under this name. C++17 is the
#: fallback for older compilers, and for solutions that use something C++20 removed or reserved.
_CPP20, _CPP17 = "-std=c++2a", "-std=c++17"


def as_compiled(source: str) -> str:
    """Returns the source that the compiler is given, in which a `long` has 64 bits."""
    return widened(source) if sys.platform == "win32" else source


class Cpp(ExternalLanguage):
    name = "cpp"
    title = "C++"
    menu_position = 3
    read_signatures = staticmethod(read_signatures)
    read_build_errors = staticmethod(read_build_errors)
    unknown_name_pattern = "not declared|undeclared"
    tool = _COMPILER
    most_stack_megabytes = _MOST_STACK_MEGABYTES
    dump_seconds = 1.0
    sample_solution = "int solution(int n) { return 2 * n; }"
    program_starter = (
        "#include <iostream>\n\nusing namespace std;\n\nint main() {\n    return 0;\n}\n"
    )
    own_reasons: ClassVar[Reasons] = {
        "missing return": say.MissingReturn,
        "return type": say.UnusableReturnType,
        "stack overflow": say.StackOverflow,
        "threw": say.Threw,
    }

    def __init__(self, is_sanitized: bool = False) -> None:
        self.is_sanitized = is_sanitized
        self.reserved_bytes = _SANITIZER_RESERVES * is_sanitized

    @cached_property
    def sanitized(self) -> "Cpp | None":
        """Only on Linux does the harness find the line of what a sanitizer reports."""
        return type(self)(is_sanitized=True) if sys.platform == "linux" else None

    def sanitizer_finding(self, fault: Fault) -> Message | None:
        from judge.languages.cpp.sanitizing import finding_in

        return finding_in(fault)

    @property
    def vocabulary(self) -> "Vocabulary":
        from judge.languages.vocabulary import Vocabulary
        from judge.messages import kinds

        types = {**Vocabulary().types, bool: kinds.ABool, list: kinds.AVector}
        return Vocabulary("nullptr", "void", nan="nan", infinity="inf", types=types)

    def tools(self) -> list[str]:
        return [_COMPILER.find()]

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        types, returns = type_names(signature, wide, _TYPES, "long long", "vector<{}>")
        params = ", ".join(f"{kind} {name}" for name, kind in types.items())
        return (
            "#include <string>\n#include <vector>\n\nusing namespace std;\n\n"
            f"{returns} solution({params}) {{\n"
            f"    {returns} answer{{}};\n    return answer;\n}}\n"
        )

    def code_of(self, source: str) -> str:
        return blanked(source, *COMMENTS_AND_STRINGS)

    def repairs(self, source: str) -> "Repairs":
        from judge.languages.cpp.repairs import CppCode

        return CppCode(source)

    def accepts(self, odd: "OddCharacter", fault: Fault, code: str) -> bool:
        """Clang accepts any Unicode space. GCC rejects them, with one of these messages."""
        return odd.meant == " " and not re.search("extended character|stray", fault.text)

    def _compiler(self, mode: Mode) -> list[str]:
        compiler = [*self.tools(), "-w", "-pthread", "-pipe"]
        compiler += ["-fsigned-char"]  # As on x86. Linux on Arm would hide an overflow at 127.
        return compiler + ["-DJUDGE_STDIO"] * (mode is Mode.STDIO)

    def solution_compiler(self, mode: Mode) -> list[str]:
        # -g1 keeps only lines. Not every addr2line reads clang's DWARF 5.
        checks = [_SANITIZERS, *_LIBRARY_CHECKS] if self.is_sanitized else ["-O2"]
        return [*self._compiler(mode), "-gdwarf-4", "-g1", *checks]

    def linker(self, mode: Mode, *objects: str) -> list[str]:
        flags = [*_LINKING.get(sys.platform, []), *[_SANITIZERS] * self.is_sanitized]
        return [*self._compiler(mode), _RUNTIME, *objects, OBJECT, "-o", _EXECUTABLE, *flags]

    def runtime(self, mode: Mode, files: dict[str, str], *units: list[str]) -> Build:
        """Returns the build that all solutions share, with more files and units to compile."""
        files = {name: harness_text(f"cpp/harness/{name}") for name in _RUNTIME_FILES} | files
        compiler = [
            *self._compiler(mode),
            _CPP17,
            f"-DJUDGE_MOST_STACK={_MOST_STACK_MEGABYTES * MB}",
        ]
        compiler += ["-DJUDGE_SANITIZED"] * self.is_sanitized
        units = (["-c", "runtime.cpp", "-o", _RUNTIME], *units)
        if self.is_sanitized:  # A compiler that lacks the libraries fails here, and so at once.
            files["empty.cpp"] = "int main() {}\n"
            units = ([_SANITIZERS, "empty.cpp", "-o", "empty.exe"], *units)
        return Build(files, [[[*compiler, *each] for each in units]], ("empty.exe",))

    def build(self, source: str, mode: Mode) -> Build:
        own = [*self.solution_compiler(mode), "-idirafter", headers.FALLBACK_FOLDER, *_FOR_LIBCXX]
        own += [] if self.is_sanitized else ["-fsanitize=return"]

        def recipe(standard: str, added: tuple[str, ...]) -> list[list[str | Shortcut]]:
            includes = [word for name in added for word in ("-include", name)]
            unit = [*includes, "-c", "main.cpp", "-o", OBJECT]
            flags = [*own, standard]
            return [
                [*flags, *headers.precompiled(source, added, flags), *unit],
                [*self.linker(mode)],
            ]

        sets = headers.header_sets(source)
        files = {name: harness_text(f"cpp/harness/{name}") for name in _HARNESS}
        files |= headers.fallback_files()
        own_files = {"solution.cpp": as_compiled(source) + "\n"}
        recipes = [recipe(standard, added) for standard in (_CPP20, _CPP17) for added in sets]
        return Build(own_files, recipes, (OBJECT,), self.runtime(mode, files))

    def preparations(self, source: str, mode: Mode) -> list[Compilation]:
        """The sanitizer's builds are too rare to be worth precompiled headers."""
        return [] if self.is_sanitized else super().preparations(source, mode)

    def command(self, folder: str, call: Call) -> list[str]:
        program = os.path.join(folder, _EXECUTABLE)
        return [program] if call.mode is Mode.STDIO else [program, OFFSET]

    def read_reply(self, reply: bytes) -> Returned | Fault | None:
        if not reply.startswith(b'{"fault"'):
            return super().read_reply(reply)
        first_line, _, listing = reply.partition(b"\n")
        fault = super().read_reply(first_line)
        if isinstance(fault, Fault) and not fault.frames:
            return fault._replace(frames=crashes.own_frames(listing))
        return fault

    def read_stack(self, dump: bytes) -> tuple[Frame, ...]:
        return crashes.own_frames(dump)

    def hint(self, fault: Fault, call: Call, signature: Signature) -> Message | None:
        if (
            fault.kind is FaultKind.COMPILE
            and re.search("long|redefin|redeclar|ambiguous", fault.text)
            and as_compiled(call.solution.source) != call.solution.source
        ):
            return say.LongWasWidened()
        return crashes.hint(fault) or super().hint(fault, call, signature)
