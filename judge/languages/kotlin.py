"""Kotlin solutions. They run under Java's harness."""

import os
from pathlib import Path

from judge.languages.external import Build, spelt
from judge.languages.java import IN_SCRATCH, Java
from judge.languages.language import Mode
from judge.languages.tools import find_tool
from judge.problems.errors import (
    OldMissingToolError,
)
from judge.problems.model import Signature

_TYPES: dict[type, str] = {int: "Int", float: "Double", str: "String", bool: "Boolean"}
_BLANKS: dict[type | None, str] = {str: '""', bool: "true", float: "0.0"}
_INSTALL = "Install the Kotlin compiler (sdk install kotlin, or brew install kotlin)."


class Kotlin(Java):
    name = "kotlin"
    proof = "class Solution { fun solution(n: Int) = 2 * n }"
    program_starter = "fun main() {\n    val line = readLine()!!\n    println(line)\n}\n"

    def tools(self) -> list[str]:
        return [self._kotlinc(), *super().tools()]

    def settings(self) -> list[str]:
        return [*super().settings(), str(self._home() / "build.txt")]

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        def spell(name: str) -> str:
            types = _TYPES | {int: "Long"} if name in wide else _TYPES
            text = spelt(signature.params.get(name, signature.returns), types, "Array<{}>")
            for primitive in ("Int", "Long", "Double", "Boolean"):
                text = text.replace(f"Array<{primitive}>", f"{primitive}Array")
            return text

        returns = spell("")
        params = ", ".join(f"{name}: {spell(name)}" for name in signature.params)
        blank = _BLANKS.get(signature.returns.scalar, "0")
        if signature.returns.depth:
            blank = "arrayOf()" if returns.startswith("Array") else f"{returns}(0)"
        return (
            f"class Solution {{\n    fun solution({params}): {returns} {{\n"
            f"        var answer: {returns} = {blank}\n        return answer\n    }}\n}}\n"
        )

    def build(self, source: str, mode: Mode) -> Build:
        flags = [
            f"-J{flag}"
            for flag in ("-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", *IN_SCRATCH)
        ]
        kotlinc = [self._kotlinc(), *flags, "-nowarn", "-d", "classes", "Solution.kt"]
        return Build({"Solution.kt": source, **self._harness()}, [[kotlinc, self._javac()]])

    def _class_path(self, folder: str) -> str:
        library = self._home() / "lib/kotlin-stdlib.jar"
        return f"{super()._class_path(folder)}{os.pathsep}{library}"

    def _kotlinc(self) -> str:
        return str(self._home() / "bin" / ("kotlinc.bat" if os.name == "nt" else "kotlinc"))

    def _home(self) -> Path:
        """Package managers put a wrapper on PATH, and the real thing somewhere near it."""
        prefix = Path(find_tool("JUDGE_KOTLINC", ["kotlinc"], _INSTALL)).resolve().parent.parent
        for home in (
            prefix,
            prefix / "libexec",
            prefix / "libexec/kotlin",
            Path("/snap/kotlin/current"),
        ):
            if (home / "lib/kotlin-stdlib.jar").exists():
                return home
        remedy = "Set JUDGE_KOTLINC to the kotlinc in the compiler's own bin folder."
        raise OldMissingToolError(f"kotlin-stdlib.jar was not found under {prefix}", remedy)
