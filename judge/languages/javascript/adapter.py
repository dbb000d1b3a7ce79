"""Describes how a JavaScript solution is run."""

import os
import subprocess
from functools import cache

from judge.languages.external import Build, ExternalLanguage, harness_text
from judge.languages.javascript.signature import read_signatures
from judge.languages.language import Mode
from judge.languages.tools import find_tool
from judge.messages.language_javascript import InstallNode
from judge.problems.model import Limits, Signature

_BLANKS: dict[type | None, str] = {str: "''", bool: "true"}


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

    def command(self, folder: str, limits: Limits) -> list[str]:
        heap = f"--max-old-space-size={max(int(limits.megabytes), 16)}"
        return [*self.tools(), "--stack-size={stack_kb}", heap, os.path.join(folder, "harness.cjs")]
