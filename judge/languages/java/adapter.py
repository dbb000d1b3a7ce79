"""Describes how a Java solution is built, and how the JVM is run."""

import os
import re
from glob import glob
from typing import TYPE_CHECKING

from judge.languages.blanking import blanked
from judge.languages.diagnostics import compile_fault
from judge.languages.external import (
    WIRE_ARGS,
    Build,
    ExternalLanguage,
    Server,
    harness_text,
    type_names,
)
from judge.languages.java.signature import (
    COMMENTS_AND_STRINGS,
    public_class,
    read_signatures,
    top_level_classes,
)
from judge.languages.language import Call, Mode
from judge.languages.replies import Fault, Frame, timeout_frames
from judge.languages.toolchains import Toolchain
from judge.languages.tools import Tool
from judge.languages.versions import Oldest
from judge.messages.base import Message
from judge.messages.languages import StackIsTheSites
from judge.problems.model import Signature
from judge.sandbox.model import Environment

if TYPE_CHECKING:
    from judge.languages.odd_characters import OddCharacter
    from judge.languages.repairs.model import Repairs
    from judge.languages.tracing import Tracer
    from judge.languages.vocabulary import Vocabulary

_TYPES: dict[type, str] = {int: "int", float: "double", str: "String", bool: "boolean"}
_PLACEHOLDERS: dict[type | None, str] = {str: '""', bool: "true"}
_HARNESS = ("Harness.java", "Classes.java", "Fault.java", "Wire.java")
_HARNESS_FOR_TRACES = ("Tracing.java", "TracingValues.java")
_SERVER = "server/CompileServer.java"
_FAST_START_FLAGS = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Duser.language=en")
#: Without these flags a JVM writes to /tmp.
IN_SCRATCH = ("-XX:-UsePerfData", "-Djava.io.tmpdir=.")
#: javac gives the name that it could not find on a later line.
_ERROR = re.compile(
    r"^[^/\\\n]+\.java:(?P<line>\d{1,9}): error: (?P<text>.*)(?:\n.*\n.*\n +(?P<more>symbol:.*))?",
    re.MULTILINE,
)
#: Code that may change JVM-wide state, which a new class loader would not reset. Such a solution is
#: not batched, so a false match only costs time.
_TOUCHES_JVM_STATE = re.compile(
    r"\bSystem\b(?!\s*\.\s*(?:(?:out|err)\s*\.\s*print|arraycopy|currentTime|nanoTime))"
    r"|[Tt]hread|Runtime|setDefault|\bintern\b|reflect|invoke|forName|ClassLoader|getDeclared|Timer"
    r"|parallel|concurrent|\b(?:nio|net|logging|prefs|security|management|javax|sun|jdk)\s*\."
    r"|\bFile|RandomAccess|Print(?:Writer|Stream)|Formatter\s*\(|kotlin\.io|\\u"
)


_JAVAC = Tool(
    "JUDGE_JAVAC",
    ("javac",),
    {
        "win32": "winget install EclipseAdoptium.Temurin.21.JDK",
        "darwin": "brew install --cask temurin",
        "apt": "sudo apt install default-jdk",
        "dnf": "sudo dnf install java-latest-openjdk-devel",
        "pacman": "sudo pacman -S jdk-openjdk",
    },
    stub_error="(?:The operation .*)?(?:Unable to locate a Java Runtime|No Java runtime present)",
    toolchain=Toolchain("java", ("openjdk 17.*",), program_folders=("Library/lib/jvm/bin",)),
    oldest=Oldest("11", r"^javac ([\d.]+)", "-version"),
)
_JAVA = _JAVAC._replace(setting="JUDGE_JAVA", names=("java",), oldest=None)


class Java(ExternalLanguage):
    name = "java"
    title = "Java"
    menu_position = 2
    environment = Environment(
        kept=("JAVA_HOME",), dropped=("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS")
    )
    read_signatures = staticmethod(read_signatures)
    unknown_name_pattern = "symbol:"
    slowness = 3
    warm_up = 0.003
    tool = _JAVAC
    needs_plain_paths = True
    sample_solution = "class Solution { int solution(int n) { return 2 * n; } }"
    warm_up_source = """import java.util.*;
        class Solution { int[] solution(int[] xs, String s) {
            Map<String, List<Integer>> found = new HashMap<>();
            for (int x : xs) found.computeIfAbsent(s + x, key -> new ArrayList<>()).add(x);
            return found.get(s).stream().mapToInt(x -> x).toArray(); } }"""
    program_starter = (
        "import java.util.Scanner;\n\npublic class Solution {\n"
        "    public static void main(String[] args) {\n"
        "        Scanner scanner = new Scanner(System.in);\n    }\n}\n"
    )

    @property
    def vocabulary(self) -> "Vocabulary":
        from judge.languages.vocabulary import Vocabulary

        return Vocabulary(absent="void")

    @property
    def tracer(self) -> "Tracer | None":
        from judge.languages.java.tracing import JavaTracer

        return JavaTracer()

    def tools(self) -> list[str]:
        home = os.environ.get("JAVA_HOME")
        javac = _JAVAC.find(home and os.path.join(home, "bin"))
        beside = os.path.dirname(os.path.realpath(javac))  # Classes need a runtime as new as that.
        return [javac, _JAVA.find(beside)]

    def settings(self) -> list[str]:
        return glob("/etc/java*")

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        types, returns = type_names(signature, wide, _TYPES, "long", "{}[]")
        params = ", ".join(f"{kind} {name}" for name, kind in types.items())
        placeholder = (
            "{}" if signature.returns.depth else _PLACEHOLDERS.get(signature.returns.scalar, "0")
        )
        return (
            f"class Solution {{\n    public {returns} solution({params}) {{\n"
            f"        {returns} answer = {placeholder};\n        return answer;\n    }}\n}}\n"
        )

    def build(self, source: str, mode: Mode) -> Build:
        public = public_class(source)
        name = f"{public or 'Solution'}.java"
        # The site runs `Solution`. Plain `java` runs the class that the file is named for.
        first = ["Solution", public] if mode is Mode.CALL else [public, "Solution", "Main"]
        preferred = [*filter(None, first), *top_level_classes(source)]
        return self._with_harness(name, source, self._javac(name), preferred)

    def server(self) -> Server:
        return self._server()

    def code_of(self, source: str) -> str:
        return blanked(source, *COMMENTS_AND_STRINGS)

    def repairs(self, source: str) -> "Repairs":
        from judge.languages.java.repairs import JavaCode

        return JavaCode(source)

    def accepts(self, odd: "OddCharacter", fault: Fault, code: str) -> bool:
        """Java skips most invisible characters once a name has begun."""
        return not (odd.meant or odd.character.isprintable()) and odd.follows_a_name

    def keeps_calls_apart(self, source: str) -> bool:
        return not _TOUCHES_JVM_STATE.search(source)

    def read_build_errors(self, errors: list[str]) -> Fault | None:
        return compile_fault(errors[0], _ERROR)

    def command(self, folder: str, call: Call) -> list[str]:
        heap = max(int(call.limits.megabytes), 16)
        young = min(max(heap // 16, 4), 64)
        # In a batch the JIT makes frames smaller, so a smaller stack keeps overflows from passing.
        stack = 256 if call.mode is Mode.BATCH else round(1024 * call.limits.jvm_stack_megabytes)
        return [
            Java.tools(self)[1],
            # A small young generation keeps garbage from counting as the solution's memory.
            *("-XX:+UseSerialGC", f"-Xmx{heap}m", f"-Xms{2 * young}m", f"-Xmn{young}m"),
            *("-XX:-OmitStackTraceInFastThrow", *IN_SCRATCH),
            *(f"-D{stream}.encoding=UTF-8" for stream in ("file", "stdout", "stderr")),
            *[f"-Xss{stack}k"] * bool(stack),
            # -Xbatch pauses the solution while the JIT compiles, so a slow JIT adds no CPU time.
            *["-Xbatch", "-Djudge.cpu=true"] * call.is_steady,
            *("-cp", self._class_path(folder)),
            *["-Djudge.hooks=true"] * ("addShutdownHook" in call.solution.source),
            *[f"-Djudge.window={','.join(map(str, call.window))}"] * bool(call.window),
            *("judgeharness.Harness", os.path.join(folder, "classes"), str(call.limits.seconds)),
            *(call.mode.value, *WIRE_ARGS),
        ]

    def hint(self, fault: Fault, call: Call, signature: Signature) -> Message | None:
        # A regular expression can overflow the stack too, with no recursion in the solution.
        if fault.name == "StackOverflowError" and fault.shows_recursion:
            return None if call.limits.jvm_stack_megabytes else StackIsTheSites()
        return super().hint(fault, call, signature)

    def read_stack(self, dump: bytes) -> tuple[Frame, ...]:
        return timeout_frames(dump)

    def _class_path(self, folder: str) -> str:
        return os.path.join(folder, "classes")

    def _with_harness(
        self, name: str, source: str, command: list[str], preferred: list[str]
    ) -> Build:
        """Returns a file's build. The harness searches the preferred classes first, in order."""
        harness_files = {
            f"judgeharness/{each}": harness_text(f"java/harness/{each}")
            for each in (*_HARNESS, *_HARNESS_FOR_TRACES)
        }
        # A Mac's javac is a stub that follows JAVA_HOME, so that belongs in the cache's key.
        files = harness_files | {"JAVA_HOME": os.environ.get("JAVA_HOME", "")}
        harness = Build(files, [[self._javac(*harness_files)]], tuple(harness_files))
        own = {name: source, "classes/preferred": " ".join(preferred)}
        return Build(own, [[command]], base=harness)

    def _javac(self, *sources: str) -> list[str]:
        flags = [f"-J{flag}" for flag in (*_FAST_START_FLAGS, *IN_SCRATCH)]
        flags += ["-XDstringConcat=inline", "-encoding", "UTF-8", "-nowarn", "-cp", "classes"]
        return [Java.tools(self)[0], *flags, "-d", "classes", *sources]

    def _server(self, *flags: str) -> Server:
        flags += (
            *_FAST_START_FLAGS,
            "-XX:-UsePerfData",
            "-Djava.io.tmpdir=server",
            "-Dfile.encoding=UTF-8",
        )
        files = {_SERVER: harness_text("java/CompileServer.java")}
        return Server(files, [Java.tools(self)[1], "-Xmx1g", *flags, _SERVER])
