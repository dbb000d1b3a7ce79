"""Java solutions, and what Kotlin's share with them."""

import os
import re
from glob import glob

from judge.languages.external import (
    Build,
    ExternalLanguage,
    harness_text,
    spelt,
    stack_megabytes,
)
from judge.languages.language import Mode
from judge.languages.replies import Frame
from judge.languages.tools import find_tool
from judge.problems.model import Limits, Signature

_TYPES: dict[type, str] = {int: "int", float: "double", str: "String", bool: "boolean"}
_BLANKS: dict[type | None, str] = {str: '""', bool: "true"}
_COMMENTS_AND_TEXTS = re.compile(r"""//.*|/\*[\s\S]*?\*/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'""")
_BRACE_OR_PUBLIC = re.compile(
    r"[{}]|\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+)"
)
#: Without these flags a JVM writes to /tmp.
IN_SCRATCH = ("-XX:-UsePerfData", "-Djava.io.tmpdir=.")
_INSTALL = "Install a JDK, 11 or later (apt install default-jdk, or from adoptium.net)."


def _public_class(source: str) -> str:
    """javac wants the file to be named after it."""
    depth = 0
    for found in _BRACE_OR_PUBLIC.finditer(_COMMENTS_AND_TEXTS.sub("", source)):
        if found[1] and not depth:
            return found[1]
        depth += (found[0] == "{") - (found[0] == "}")
    return "Solution"


class Java(ExternalLanguage):
    name = "java"
    slowness = 3
    batches = True
    uses_main_stack = False
    proof = "class Solution { int solution(int n) { return 2 * n; } }"
    program_starter = "import java.util.Scanner;\n\npublic class Solution {\n    public static void main(String[] args) {\n        Scanner scanner = new Scanner(System.in);\n    }\n}\n"

    def tools(self) -> list[str]:
        home = os.environ.get("JAVA_HOME")
        javac = find_tool("JUDGE_JAVAC", ["javac"], _INSTALL, home and os.path.join(home, "bin"))
        beside = os.path.dirname(os.path.realpath(javac))  # Classes need a runtime as new as that.
        return [javac, find_tool("JUDGE_JAVA", ["java"], _INSTALL, beside)]

    def settings(self) -> list[str]:
        return glob("/etc/java*")

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        def spell(name: str) -> str:
            types = _TYPES | {int: "long"} if name in wide else _TYPES
            return spelt(signature.params.get(name, signature.returns), types, "{}[]")

        params = ", ".join(f"{spell(name)} {name}" for name in signature.params)
        blank = "{}" if signature.returns.depth else _BLANKS.get(signature.returns.scalar, "0")
        return (
            f"class Solution {{\n    public {spell('')} solution({params}) {{\n"
            f"        {spell('')} answer = {blank};\n        return answer;\n    }}\n}}\n"
        )

    def build(self, source: str, mode: Mode) -> Build:
        name = f"{_public_class(source)}.java"
        return Build({name: source, **self._harness()}, [[self._javac(name)]])

    def command(self, folder: str, limits: Limits) -> list[str]:
        heap = max(int(limits.megabytes), 16)
        young = min(max(heap // 16, 4), 64)
        return [
            Java.tools(self)[1],
            # A small young generation keeps garbage from counting as the solution's memory.
            *("-XX:+UseSerialGC", f"-Xmx{heap}m", f"-Xms{2 * young}m", f"-Xmn{young}m"),
            # Or an overflow makes the JVM walk every frame, using many times the stack's memory.
            "-XX:StackReservedPages=0",
            *("-XX:-OmitStackTraceInFastThrow", *IN_SCRATCH),
            *(f"-D{stream}.encoding=UTF-8" for stream in ("file", "stdout", "stderr")),
            *("-cp", self._class_path(folder)),
            "judgeharness.Harness",
            *(os.path.join(folder, "classes"), str(stack_megabytes(limits)), str(limits.seconds)),
        ]

    def read_stack(self, dump: bytes) -> tuple[Frame, ...]:
        frames = re.findall(rb'\[(\d+),"([\w$<>-]*)"\]', dump)
        return tuple(Frame(int(line), name.decode()) for line, name in frames)

    def _class_path(self, folder: str) -> str:
        return os.path.join(folder, "classes")

    def _harness(self) -> dict[str, str]:
        return {"judgeharness/Harness.java": harness_text("jvm_harness.java")}

    def _javac(self, *sources: str) -> list[str]:
        quick = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Duser.language=en", *IN_SCRATCH)
        flags = [f"-J{flag}" for flag in quick]
        flags += ["-XDstringConcat=inline", "-encoding", "UTF-8", "-nowarn", "-cp", "."]
        return [Java.tools(self)[0], *flags, "-d", "classes", *sources, *self._harness()]
