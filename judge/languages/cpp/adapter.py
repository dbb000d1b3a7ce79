"""Describes how a C++ solution is built and run."""

import os

from judge.languages.cpp.diagnostics import read_complaints
from judge.languages.cpp.signature import read_signatures
from judge.languages.external import Build, ExternalLanguage, harness_text, spelt
from judge.languages.language import Mode
from judge.languages.replies import Fault
from judge.languages.tools import find_tool
from judge.messages.language_cpp import InstallCompiler
from judge.problems.model import Limits, Signature

_TYPES: dict[type, str] = {int: "int", float: "double", str: "string", bool: "bool"}
_LONG_TYPES = _TYPES | {int: "long long"}
_EXECUTABLE = "solution.exe"
#: For compilers that lack bits/stdc++.h, such as Apple's.
_HEADERS = """
    algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring deque
    functional iomanip iostream iterator limits list map memory numeric queue regex set sstream
    stack string tuple unordered_map unordered_set utility vector
"""


class Cpp(ExternalLanguage):
    name = "cpp"
    proof = "int solution(int n) { return 2 * n; }"
    program_starter = (
        "#include <iostream>\n\nusing namespace std;\n\nint main() {\n    return 0;\n}\n"
    )

    def tools(self) -> list[str]:
        return [find_tool("JUDGE_CXX", ["g++", "clang++"], InstallCompiler())]

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        def spell(name: str) -> str:
            kind = signature.params.get(name, signature.returns)
            return spelt(kind, _LONG_TYPES if name in wide else _TYPES, "vector<{}>")

        params = ", ".join(f"{spell(name)} {name}" for name in signature.params)
        return (
            "#include <string>\n#include <vector>\n\nusing namespace std;\n\n"
            f"{spell('')} solution({params}) {{\n"
            f"    {spell('')} answer{{}};\n    return answer;\n}}\n"
        )

    def read_signatures(self, source: str) -> list[Signature]:
        return read_signatures(source)

    def build(self, source: str, mode: Mode) -> Build:
        files = {
            "solution.cpp": source + "\n",
            "harness.cpp": harness_text("cpp/harness.cpp"),
            "spare/bits/stdc++.h": "".join(f"#include <{name}>\n" for name in _HEADERS.split()),
        }
        command = [*self.tools(), "-std=c++17", "-O2", "-w", "-pthread", "-idirafter", "spare"]
        command += ["harness.cpp", "-o", _EXECUTABLE, *["-DJUDGE_STDIO"] * (mode is Mode.STDIO)]
        # The site's headers bring in others, so code that it accepts may lack an #include.
        return Build(files, [[command], [[*command, "-include", "bits/stdc++.h"]]])

    def read_complaints(self, complaints: list[str]) -> Fault | None:
        return read_complaints(complaints)

    def command(self, folder: str, limits: Limits) -> list[str]:
        return [os.path.join(folder, _EXECUTABLE)]
