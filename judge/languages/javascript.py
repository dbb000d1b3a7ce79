"""JavaScript solutions."""

import os

from judge.languages.external import Build, ExternalLanguage, find_tool, harness_text
from judge.problems.model import Limits, Signature

_BLANKS: dict[type | None, str] = {str: "''", bool: "true"}


class JavaScript(ExternalLanguage):
    name = "javascript"
    slowness = 4
    batches = True
    proof = "const solution = (n) => 2 * n;"

    def tools(self) -> list[str]:
        return [find_tool("JUDGE_NODE", ["node", "nodejs"], "Install Node.js, from nodejs.org.")]

    def starter(self, signature: Signature, wide: set[str]) -> str:
        if signature.is_stdio:
            return "const input = require('fs').readFileSync(0, 'utf8');\nconsole.log(input);\n"
        blank = "[]" if signature.returns.depth else _BLANKS.get(signature.returns.scalar, "0")
        body = f"    let answer = {blank};\n    return answer;\n"
        return f"function solution({', '.join(signature.params)}) {{\n{body}}}\n"

    def build(self, source: str, is_stdio: bool) -> Build:
        files = {"solution.js": source, "harness.cjs": harness_text("javascript_harness.cjs")}
        return Build(files, [[]])

    def command(self, folder: str, limits: Limits) -> list[str]:
        heap = f"--max-old-space-size={max(int(limits.megabytes), 16)}"
        return [*self.tools(), "--stack-size={stack_kb}", heap, os.path.join(folder, "harness.cjs")]
