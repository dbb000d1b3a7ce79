"""Describes how a Kotlin solution is built."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from judge.languages.diagnostics import compile_fault
from judge.languages.external import Build, Server, type_names
from judge.languages.java.adapter import IN_SCRATCH, Java
from judge.languages.kotlin.signature import code_of, read_signatures
from judge.languages.language import Language, Mode
from judge.languages.replies import Fault
from judge.languages.toolchains import Toolchain
from judge.languages.tools import Tool
from judge.languages.versions import is_older
from judge.messages.language_jvm import KotlinLibraryNotFound
from judge.messages.languages import ToolTooOld
from judge.problems.model import Signature

if TYPE_CHECKING:
    from judge.languages.odd_characters import OddCharacter
    from judge.languages.repairs.model import Repairs
    from judge.languages.vocabulary import Vocabulary

_TYPES: dict[type, str] = {int: "Int", float: "Double", str: "String", bool: "Boolean"}
_PLACEHOLDERS: dict[type | None, str] = {str: '""', bool: "true", float: "0.0"}
_PACKAGE = "org.jetbrains.kotlin"
_ERROR = re.compile(
    r"^Solution\.kt:(?P<line>\d{1,9}):(?P<column>\d{1,9}): error: (?P<text>.*)", re.MULTILINE
)
_KOTLINC = Tool(
    "JUDGE_KOTLINC",
    ("kotlinc",),
    {
        "win32": "scoop install kotlin",
        "darwin": "brew install kotlin",
        "apt": "sudo snap install --classic kotlin",  # Debian's own is too old.
        "dnf": "sdk install kotlin",
        "pacman": "sudo pacman -S kotlin",
    },
    toolchain=Toolchain("kotlin", ("kotlin 2.*",), runs_on="java"),
)
_OLDEST = "1.4"
#: Where package managers put the compiler, relative to the parent of their wrapper's folder.
_HOMES = ". libexec libexec/kotlin share/kotlin apps/kotlin/current /snap/kotlin/current"


def _home_of(kotlinc: str) -> Path:
    """Returns the compiler's own folder. Package managers put only a wrapper on PATH."""
    prefix = Path(kotlinc).resolve().parent.parent
    homes = (prefix / each for each in _HOMES.split())
    home = next((each for each in homes if (each / "lib/kotlin-stdlib.jar").exists()), None)
    if home is None:
        raise KotlinLibraryNotFound(prefix, _KOTLINC.advice())
    with suppress(OSError):
        found = re.match(r"\d+\.[\d.]+", (home / "build.txt").read_text("latin-1"))
        if found and is_older(found[0], _OLDEST):
            raise ToolTooOld(kotlinc, found[0], _OLDEST, _KOTLINC.setting, _KOTLINC.advice())
    return home


def _unboxed(kind: str) -> str:
    """Returns a type with `IntArray` for `Array<Int>`, and likewise for the other primitives."""
    return re.sub(r"Array<(Int|Long|Double|Boolean)>", r"\1Array", kind)


class Kotlin(Java):
    name = "kotlin"
    title = "Kotlin"
    menu_position = Language.menu_position
    read_signatures = staticmethod(read_signatures)
    code_of = staticmethod(code_of)
    tracer = None
    unknown_name_pattern = "unresolved"
    sample_solution = "class Solution { fun solution(n: Int) = 2 * n }"
    warm_up_source = """class Solution { data class Item(val key: String, val x: Int)
        fun solution(xs: IntArray, s: String): IntArray {
            val queue = ArrayDeque(xs.map { Item("$s$it", it) }.sortedBy { it.key })
            for (i in xs.indices) while (queue.isNotEmpty()) xs[i] += queue.removeFirst().x
            return xs } }"""
    program_starter = "fun main() {\n    val line = readLine()!!\n    println(line)\n}\n"

    @property
    def vocabulary(self) -> "Vocabulary":
        from judge.languages.vocabulary import Vocabulary

        return Vocabulary(absent="Unit")

    @property
    def own_tool(self) -> Tool:
        """`tool` is still Java's, since a build fails with the words of a missing JVM."""
        return _KOTLINC

    def tools(self) -> list[str]:
        return [self._kotlinc(), *super().tools()]

    def settings(self) -> list[str]:
        return [*super().settings(), str(self._home() / "build.txt")]

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        types, returns = type_names(signature, wide, _TYPES, "Long", "Array<{}>")
        params = ", ".join(f"{name}: {_unboxed(kind)}" for name, kind in types.items())
        returns = _unboxed(returns)
        placeholder = _PLACEHOLDERS.get(signature.returns.scalar, "0")
        if signature.returns.depth:
            placeholder = "arrayOf()" if returns.startswith("Array") else f"{returns}(0)"
        return (
            f"class Solution {{\n    fun solution({params}): {returns} {{\n"
            f"        var answer: {returns} = {placeholder}\n        return answer\n    }}\n}}\n"
        )

    def repairs(self, source: str) -> "Repairs":
        from judge.languages.kotlin.repairs import KotlinCode

        return KotlinCode(source)

    def accepts(self, odd: "OddCharacter", fault: Fault, code: str) -> bool:
        """A name in backticks may hold anything."""
        return code.count("`", 0, odd.offset) % 2 == 1

    def build(self, source: str, mode: Mode) -> Build:
        library = self._home() / "lib"
        kotlinc = [  # Starts the JVM directly, as kotlinc.bat would split our flags at each `=`.
            *(Java.tools(self)[1], "-Xmx1g", "-Xms128m", "-XX:TieredStopAtLevel=1", *IN_SCRATCH),
            *("-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"),
            *("-cp", str(library / "kotlin-preloader.jar"), f"{_PACKAGE}.preloading.Preloader"),
            *("-cp", str(library / "kotlin-compiler.jar"), f"{_PACKAGE}.cli.jvm.K2JVMCompiler"),
            *("-nowarn", "-d", "classes", "Solution.kt"),
        ]
        # What is outside any class is compiled into SolutionKt.
        first = ["Solution", "Solution$Companion", "SolutionKt"]
        preferred = first if mode is Mode.CALL else ["SolutionKt", "Solution", "Main"]
        return self._with_harness("Solution.kt", source, kotlinc, preferred)

    def server(self) -> Server:
        home = self._home()
        flags = [f"-Dkotlin.home={home}", "-Dkotlin.environment.keepalive=true", "-Xms256m"]
        return self._server(*flags, "-cp", str(home / "lib/kotlin-compiler.jar"))

    def read_build_errors(self, errors: list[str]) -> Fault | None:
        return compile_fault(errors[0], _ERROR)

    def _class_path(self, folder: str) -> str:
        library = self._home() / "lib/kotlin-stdlib.jar"
        return f"{super()._class_path(folder)}{os.pathsep}{library}"

    def _kotlinc(self) -> str:
        return str(self._home() / "bin" / ("kotlinc.bat" if os.name == "nt" else "kotlinc"))

    def _home(self) -> Path:
        return _KOTLINC.find_parts(_home_of)
