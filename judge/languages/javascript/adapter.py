"""Describes how a JavaScript solution is run."""

import os
import re
import subprocess
from functools import cache
from typing import ClassVar

from judge.languages.external import (
    OFFSET,
    REPLY_FILE,
    REQUEST_FILE,
    Build,
    ExternalLanguage,
    harness_text,
)
from judge.languages.javascript.signature import read_signatures
from judge.languages.language import Call, Mode
from judge.languages.replies import Fault, Reasons
from judge.languages.tools import find_tool
from judge.messages.base import Message
from judge.messages.language_javascript import InstallNode, SpreadFillsTheStack, ThrewAValue
from judge.messages.languages import StackIsTheSites
from judge.problems.model import Signature

_BLANKS: dict[type | None, str] = {str: "''", bool: "true"}
_SPREAD = re.compile(r"\.\.\.|\.apply\(")


@cache
def _behind_shim(node: str) -> str:
    """Returns the real program behind a version manager's stand-in.

    The stand-in needs the user's files, which a confined job cannot read.
    """
    is_plain = os.path.basename(os.path.realpath(node)).lower().startswith("node")
    if is_plain and os.path.basename(os.path.dirname(node)) != "shims":
        return node
    try:
        real = subprocess.check_output([node, "-p", "process.execPath"], stdin=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        return node  # Running a case will show what is wrong with it.
    return os.fsdecode(real.strip()) if os.path.isfile(real.strip()) else node


class JavaScript(ExternalLanguage):
    name = "javascript"
    slowness = 4
    batches = True
    own_reasons: ClassVar[Reasons] = {"threw": ThrewAValue}
    proof = "const solution = (n) => 2 * n;"
    program_starter = "const input = require('fs').readFileSync(0, 'utf8');\nconsole.log(input);\n"

    def tools(self) -> list[str]:
        return [_behind_shim(find_tool("JUDGE_NODE", ["node", "nodejs"], InstallNode()))]

    def function_starter(self, signature: Signature, wide: set[str]) -> str:
        blank = "[]" if signature.returns.depth else _BLANKS.get(signature.returns.scalar, "0")
        body = f"    let answer = {blank};\n    return answer;\n"
        return f"function solution({', '.join(signature.params)}) {{\n{body}}}\n"

    def read_signatures(self, source: str) -> list[Signature]:
        return read_signatures(source)

    def build(self, source: str, mode: Mode) -> Build:
        files = {"solution.js": source, "harness.cjs": harness_text("javascript/harness.cjs")}
        return Build(files, [[]])

    def command(self, folder: str, call: Call) -> list[str]:
        heap = f"--max-old-space-size={max(int(call.limits.megabytes), 16)}"
        harness = os.path.join(folder, "harness.cjs")
        return [*self.tools(), heap, harness, call.mode.value, REQUEST_FILE, OFFSET, REPLY_FILE]

    def hint(self, fault: Fault, call: Call, signature: Signature) -> Message | None:
        if fault.name != "RangeError" or "call stack" not in fault.text:
            return super().hint(fault, call, signature)
        is_recursion = len(set(fault.frames)) < len(fault.frames)
        if not is_recursion and _SPREAD.search(call.solution.source):
            return SpreadFillsTheStack()
        return StackIsTheSites()
