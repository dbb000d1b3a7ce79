"""Describes how a JavaScript solution is run."""

import os
import re
from functools import cache
from typing import TYPE_CHECKING, ClassVar

from judge.languages.asking import output_of
from judge.languages.blanking import blanked
from judge.languages.external import WIRE_ARGS, Build, ExternalLanguage, harness_text
from judge.languages.javascript.signature import COMMENTS_AND_STRINGS, read_signatures
from judge.languages.language import Call, Mode
from judge.languages.replies import Fault, FaultKind, Frame, Reasons, timeout_frames
from judge.languages.toolchains import Toolchain
from judge.languages.tools import Tool
from judge.languages.versions import Oldest
from judge.messages import language_javascript as say
from judge.messages.base import Message
from judge.messages.integers import integer_text
from judge.messages.languages import StackIsTheSites
from judge.problems.model import Signature
from judge.sandbox.model import Environment

if TYPE_CHECKING:
    from judge.languages.odd_characters import OddCharacter
    from judge.languages.repairs.model import Repairs
    from judge.languages.tracing import Tracer
    from judge.languages.vocabulary import Vocabulary

_PLACEHOLDERS: dict[type | None, str] = {str: "''", bool: "true"}
_NODE = Tool(
    "JUDGE_NODE",
    ("node", "nodejs"),
    {
        "win32": "winget install OpenJS.NodeJS.LTS",
        "darwin": "brew install node",
        "apt": "sudo apt install nodejs",
        "dnf": "sudo dnf install nodejs",
        "pacman": "sudo pacman -S nodejs",
    },
    toolchain=Toolchain("javascript", ("nodejs >=20,<25",)),
    oldest=Oldest("14", r"^v([\d.]+)"),
)
_CUTS_TO_32_BITS = r"<<|>>|[~^]|(?<![|&])[|&](?![|&])|[iI]nt32Array|\bimul\b"


def _conversion(fault: Fault, signature: Signature) -> Message | None:
    """Returns advice for a returned value that the site refuses."""
    if fault.name == "Promise":
        return say.ReturnNoPromise()
    is_iterable = fault.name in ("Set", "Generator") or fault.name.endswith("Iterator")
    if signature.returns.depth > len(fault.path) and (is_iterable or fault.name == "Map"):
        return say.SpreadIntoAnArray("[...answer]" if is_iterable else "[...answer.values()]")
    return None


def _spreads_into_a_call(code: str) -> bool:
    """Tells whether an array is passed as arguments. A copy, as in `[...items]`, takes no stack."""
    opened: list[str] = []
    for token in re.findall(r"[()\[\]{}]|\.\.\.", code):
        if token == "...":
            if opened[-1:] == ["("]:
                return True
        elif token in "([{":
            opened.append(token)
        else:
            del opened[-1:]
    return ".apply(" in code


@cache
def _behind_shim(node: str) -> str:
    """Returns the real Node behind a version manager's shim.

    The shim needs the user's files, which a confined job cannot read.
    """
    is_plain = os.path.basename(os.path.realpath(node)).lower().startswith("node")
    if is_plain and os.path.basename(os.path.dirname(node)) != "shims":
        return node
    real = output_of([node, "-p", "process.execPath"]).strip()
    # If the shim did not answer, running a case will show what is wrong with it.
    return os.fsdecode(real) if os.path.isfile(real) else node


class _BigInt(int):
    """An integer that is shown with an `n`, as in `5n`."""

    def __str__(self) -> str:
        return f"{integer_text(int(self))}n"


class JavaScript(ExternalLanguage):
    name = "javascript"
    title = "JavaScript"
    environment = Environment(dropped=("NODE_OPTIONS",))
    read_signatures = staticmethod(read_signatures)
    unknown_name_pattern = "not defined|not a function"
    unknown_name_errors = ("ReferenceError", "TypeError")
    slowness = 4
    warm_up = 0.003
    tool = _NODE
    own_reasons: ClassVar[Reasons] = {"threw": say.ThrewAValue}
    sample_solution = "const solution = (n) => 2 * n;"
    program_starter = "const input = require('fs').readFileSync(0, 'utf8');\nconsole.log(input);\n"

    @property
    def vocabulary(self) -> "Vocabulary":
        from judge.languages.vocabulary import Vocabulary
        from judge.messages import kinds

        types = {
            **Vocabulary().types,
            int: kinds.ANumber,
            float: kinds.ANumber,
            _BigInt: kinds.ABigInt,
        }
        return Vocabulary(
            absent="undefined",
            types=types,
            if_absent=kinds.ReturnedUndefined,
            marked_types={"n": _BigInt},
        )

    @property
    def tracer(self) -> "Tracer | None":
        from judge.languages.javascript.tracing import JavaScriptTracer

        return JavaScriptTracer()

    def tools(self) -> list[str]:
        return [_behind_shim(_NODE.find())]

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        placeholder = (
            "[]" if signature.returns.depth else _PLACEHOLDERS.get(signature.returns.scalar, "0")
        )
        body = f"    let answer = {placeholder};\n    return answer;\n"
        return f"function solution({', '.join(signature.params)}) {{\n{body}}}\n"

    def build(self, source: str, mode: Mode) -> Build:
        names = ("harness.cjs", "watch.cjs", "tracing.cjs")
        files = {name: harness_text(f"javascript/{name}") for name in names}
        return Build({"solution.js": source, **files}, [[]])

    def code_of(self, source: str) -> str:
        return blanked(source, *COMMENTS_AND_STRINGS)

    def repairs(self, source: str) -> "Repairs":
        from judge.languages.javascript.repairs import JavaScriptCode

        return JavaScriptCode(source)

    def accepts(self, odd: "OddCharacter", fault: Fault, code: str) -> bool:
        return odd.meant == " " or odd.character == "\ufeff"

    def keeps_calls_apart(self, source: str) -> bool:
        return True  # The harness itself declines a source that uses Node's globals.

    def read_stack(self, dump: bytes) -> tuple[Frame, ...]:
        return timeout_frames(dump)

    def command(self, folder: str, call: Call) -> list[str]:
        is_batch = call.mode is Mode.BATCH
        # Getting the stack at the limit needs a worker thread, which is slow to start.
        seconds = call.limits.seconds if is_batch or not call.is_short_try else 0
        return [
            *self.tools(),
            f"--max-old-space-size={max(int(call.limits.megabytes), 16)}",
            *["--stack-size=250"] * is_batch,  # The JIT makes frames smaller in a batch.
            *["--single-threaded"] * call.is_steady,  # No background JIT or collector.
            *(os.path.join(folder, "harness.cjs"), call.mode.value, str(seconds)),
            *WIRE_ARGS,
            *map(str, call.window),
        ]

    def overflow_hint(self, source: str) -> Message | None:
        from judge.messages.kinds import BitOperatorsOverflow

        return BitOperatorsOverflow() if re.search(_CUTS_TO_32_BITS, self.code_of(source)) else None

    def hint(self, fault: Fault, call: Call, signature: Signature) -> Message | None:
        if fault.kind is FaultKind.UNSENDABLE:
            return _conversion(fault, signature)
        if fault.name != "RangeError" or "call stack" not in fault.text:
            return super().hint(fault, call, signature)
        if fault.shows_recursion:
            return StackIsTheSites()
        is_spread = _spreads_into_a_call(self.code_of(call.solution.source))
        return say.SpreadFillsTheStack() if is_spread else None
