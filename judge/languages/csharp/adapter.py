"""Describes how a C# solution is built, and how .NET is run.

The SDK's `csc.dll` builds two programs, once: `compiler/`, which builds each solution, and
`harness/`, which calls it.
"""

import json
import os
import re
from typing import TYPE_CHECKING, ClassVar

from judge.languages.blanking import blanked
from judge.languages.csharp.sdk import DOTNET, find_sdk
from judge.languages.csharp.signature import COMMENTS_AND_STRINGS, read_signatures
from judge.languages.diagnostics import compile_fault
from judge.languages.external import (
    WIRE_ARGS,
    Build,
    ExternalLanguage,
    Server,
    harness_text,
    type_names,
)
from judge.languages.language import Call, Mode
from judge.languages.replies import Fault, FaultKind, Frame, Reasons, timeout_frames
from judge.messages.base import Message
from judge.messages.language_csharp import NoStaticMain, UnevenRows
from judge.problems.model import Signature
from judge.sandbox.model import Environment

if TYPE_CHECKING:
    from judge.languages.odd_characters import OddCharacter
    from judge.languages.repairs.model import Repairs
    from judge.languages.vocabulary import Vocabulary

_TYPES: dict[type, str] = {int: "int", float: "double", str: "string", bool: "bool"}
_PLACEHOLDERS: dict[type | None, str] = {str: '""', bool: "true"}
_HARNESS = ("Harness", "Fault", "Json", "Probe", "Reply", "Rerun", "Solution", "Wire")
_COMPILER = ("Compiler", "Probing")
_ERROR = re.compile(
    r"^solution\.cs:(?P<line>\d{1,9}):(?P<column>\d{1,9}): error: (?P<text>.*)", re.MULTILINE
)
_STACK_OVERFLOW = re.compile(r"Stack overflow\.\s+(?:Repeat(?:ed)? \d+ times:|at )")
#: Code that may change process-wide state, which loading the solution afresh would not reset. Such
#: a solution is not batched, so a false match only costs time.
_TOUCHES_PROCESS_STATE = re.compile(
    r"\bConsole\b(?!\s*\.\s*(?:Error\s*\.\s*)?Write)|\bEnvironment\b(?!\s*\.\s*NewLine)"
    r"|Thread|Task|Parallel|Timer|\basync\b|Culture|AppDomain|AppContext|Process|\bGC\b|Pool\b"
    r"|Reflection|Runtime"
    r"|GetType|typeof|\bType\s*\.|Activator|\bextern\b|Intern|Marshal|Trace|Debug|CacheSize"
    r"|\bFile|Directory|Stream|\bNet\b|~\s*\w+\s*\(\s*\)|\\[uU]"
)
_SETTINGS = {
    "DOTNET_EnableDiagnostics": "0",  # It would listen on a socket.
    "DOTNET_EnableWriteXorExecute": "0",  # It needs shared memory, and slows the start.
    "DOTNET_gcServer": "0",
    "DOTNET_gcConcurrent": "0",
    "DOTNET_GCgen0size": "800000",  # 8 MB, so that garbage counts little as the solution's memory.
    "DOTNET_TieredPGO": "0",
    "DOTNET_LTTNG": "0",
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
}


class CSharp(ExternalLanguage):
    name = "csharp"
    title = "C#"
    environment = Environment(
        dropped=("DOTNET_", "COMPlus_", "COMPLUS_", "CORECLR_"), fixed=tuple(_SETTINGS.items())
    )
    read_signatures = staticmethod(read_signatures)
    unknown_name_pattern = "CS0103|CS0117|CS0246|CS1061"
    slowness = 3
    warm_up = 0.003
    tool = DOTNET
    own_reasons: ClassVar[Reasons] = {"uneven rows": UnevenRows}
    sample_solution = "public class Solution { public int solution(int n) { return 2 * n; } }"
    warm_up_source = """using System.Collections.Generic; using System.Linq;
        public class Solution { public int[] solution(int[] xs, string s) {
            var found = new Dictionary<string, int>();
            for (int i = 0; i < xs.Length; i++) found[s + i] = xs[i];
            return found.Values.Where(x => x > 0).ToArray(); } }"""
    program_starter = (
        "using System;\n\npublic class Example\n{\n    public static void Main()\n    {\n"
        "        string s = Console.ReadLine();\n    }\n}\n"
    )

    @property
    def vocabulary(self) -> "Vocabulary":
        from judge.languages.vocabulary import Vocabulary

        return Vocabulary(absent="void")

    def tools(self) -> list[str]:
        return [str(find_sdk().host)]

    def settings(self) -> list[str]:
        return sorted(map(str, find_sdk().readable()))

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        types, returns = type_names(signature, wide, _TYPES, "long", "{}[]")
        params = ", ".join(f"{_rectangular(kind)} {name}" for name, kind in types.items())
        returns, depth = _rectangular(returns), signature.returns.depth
        placeholder = _PLACEHOLDERS.get(signature.returns.scalar, "0")
        if depth:
            placeholder = f"new {returns} {'{' * depth}{'}' * depth}"
        return (
            "using System;\n\npublic class Solution {\n"
            f"    public {returns} solution({params}) {{\n"
            f"        {returns} answer = {placeholder};\n        return answer;\n    }}\n}}\n"
        )

    def build(self, source: str, mode: Mode) -> Build:
        command = _compiler_command("", "stdio" if mode is Mode.STDIO else "call")
        unwanted = ("Compiler.dll", "Compiler.runtimeconfig.json")
        return Build({"solution.cs": source}, [[command]], unwanted, base=_own_programs())

    def server(self) -> Server:
        return Server({}, _compiler_command(self._folder(_own_programs()), "serve"))

    def code_of(self, source: str) -> str:
        return blanked(source, *COMMENTS_AND_STRINGS)

    def repairs(self, source: str) -> "Repairs":
        from judge.languages.csharp.repairs import CSharpRepairs

        return CSharpRepairs(source)

    def accepts(self, odd: "OddCharacter", fault: Fault, code: str) -> bool:
        """C# takes any space, and skips invisible characters once a name has begun."""
        is_skipped = not (odd.meant or odd.character.isprintable()) and odd.follows_a_name
        return odd.character.isspace() or odd.character == "\ufeff" or is_skipped

    def keeps_calls_apart(self, source: str) -> bool:
        return not _TOUCHES_PROCESS_STATE.search(source)

    def read_build_errors(self, errors: list[str]) -> Fault | None:
        if "CS5001" in errors[0] and not _ERROR.search(errors[0]):
            return Fault(FaultKind.COMPILE, reason=NoStaticMain())
        return compile_fault(errors[0], _ERROR)

    def command(self, folder: str, call: Call) -> list[str]:
        pace = "steady" if call.is_steady else "usual"
        limits = round(1000 * call.limits.seconds), max(int(call.limits.megabytes), 16)
        return [
            *(str(find_sdk().host), "exec", "--runtimeconfig"),
            *(os.path.join(folder, name) for name in (f"{pace}.json", "Harness.dll")),
            *(folder, call.mode.value, *map(str, limits), pace, *WIRE_ARGS),
        ]

    def hint(self, fault: Fault, call: Call, signature: Signature) -> Message | None:
        from judge.languages.csharp.hints import hint

        own = hint(fault, self.code_of(call.solution.source))
        return own or super().hint(fault, call, signature)

    def read_crash(self, exited: Fault, output: str) -> tuple[Fault, str]:
        """Reads an overflow that no probe has caught, as in a constructor or a property."""
        if not (report := _STACK_OVERFLOW.search(output)):
            return exited, output
        return Fault(FaultKind.EXCEPTION, "StackOverflowException"), output[: report.start()]

    def read_stack(self, dump: bytes) -> tuple[Frame, ...]:
        return timeout_frames(dump)


def _rectangular(kind: str) -> str:
    """Returns `int[,]` for `int[][]`, as the site writes a grid."""
    return kind.replace("][", ",")


def _compiler_command(folder: str, mode: str) -> list[str]:
    sdk, program = find_sdk(), os.path.join(folder, "Compiler.dll")
    return [str(sdk.host), "exec", program, str(sdk.roslyn), str(sdk.references), mode]


def _own_programs() -> Build:
    """Returns the build of the harness and of the compiler, with their settings."""
    sdk = find_sdk()
    harness = {f"{name}.cs": harness_text(f"csharp/harness/{name}.cs") for name in _HARNESS}
    compiler = {f"{name}.cs": harness_text(f"csharp/compiler/{name}.cs") for name in _COMPILER}
    settings = {
        "Compiler.runtimeconfig.json": _runtime_config({"System.Globalization.Invariant": True}),
        "usual.json": _runtime_config({}),
        # Each method is optimised at once, so the speed of a loop does not change as it runs.
        "steady.json": _runtime_config({"System.Runtime.TieredCompilation": False}),
    }
    csc = [
        *(str(sdk.host), "exec", "--runtimeconfig", "Compiler.runtimeconfig.json"),
        *(str(sdk.roslyn / "csc.dll"), "-nologo", "-noconfig", "-optimize", "-unsafe", "-warn:0"),
        f"-lib:{sdk.references}",
        *(f"-r:{name}" for name in sorted(os.listdir(sdk.references)) if name.endswith(".dll")),
    ]
    roslyn = [f"-r:{sdk.roslyn / f'Microsoft.CodeAnalysis{name}.dll'}" for name in ("", ".CSharp")]
    recipe = [[*csc, "-out:Harness.dll", *harness], [*csc, *roslyn, "-out:Compiler.dll", *compiler]]
    return Build(harness | compiler | settings, [recipe], (*harness, *compiler))


def _runtime_config(properties: dict[str, bool]) -> str:
    framework = find_sdk().framework
    options = {"framework": framework, "rollForward": "Major", "configProperties": properties}
    return json.dumps({"runtimeOptions": options})
