"""MySQL. A query runs on a private server, not in the sandbox: see `session.py`."""

from judge.languages.language import Call, Language
from judge.languages.mysql.finding import find_server
from judge.languages.replies import Fault
from judge.messages.base import Message
from judge.problems.model import Signature


class Mysql(Language):
    name = "mysql"
    slowness = 1
    proof = "SELECT 2 * 21"
    program_starter = "-- 코드를 입력하세요\nSELECT\n"

    def tools(self) -> list[str]:
        return [find_server()]

    def hint(self, fault: Fault, call: Call, signature: Signature) -> Message | None:
        from judge.languages.mysql.errors import hint

        return hint(fault, call)
