"""Hidden tests, kept in the workspace until anything that they came from changes.

The file is a digest, then the tests in `marshal` form, which is several times as quick as JSON. The
digest covers the origins and the tests, so a stale file and a damaged one are found out in the same
way, and neither is unpacked.
"""

import marshal
import platform
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from hashlib import sha256
from os.path import realpath
from pathlib import Path

from judge.generating.space import InputSpace
from judge.languages.language import Solution
from judge.messages.errors import InputError
from judge.practice.suite import declared_tests
from judge.practice.tests import Test, TestCase
from judge.problems.copying import MARSHAL_VERSION
from judge.problems.text import write_atomically
from judge.workspace.code_digest import code_digest
from judge.workspace.locking import in_turn
from judge.workspace.places import hidden_tests_file, make_state_folder
from judge.workspace.pruning import prune_hidden_tests


class TestCache:
    def __init__(self, root: Path, space: InputSpace, reference: Solution) -> None:
        problem = space.problem
        self._root = root
        self._path = hidden_tests_file(root, problem.name)
        self._declared = declared_tests(space)
        reuses_cases = space.reuses_cases or space.may_be_illegal
        self._origins = (
            (code_digest(), sys.version),  # Python's `random` changes between versions.
            (platform.node(), *map(realpath, reference.language.tools())),  # For the times.
            (reference.source, problem.hooks.source, problem.signature, problem.limits),
            [each.text for each in problem.constraints] + space.guessed,
            [case.arguments for case in problem.cases] if reuses_cases else [],
            [test._replace(line=None) for test in self._declared],
        )

    def load(self) -> list[Test]:
        """Returns the tests that have been made so far, in their declared order."""
        with suppress(OSError):
            stated, _, body = self._path.read_bytes().partition(b"\n")
            if stated == self._digest(body):
                stored = marshal.loads(body)
                with suppress(OSError):
                    self._path.touch()  # What was used last is pruned last.
                return [
                    Test(test.name, [TestCase(*case) for case in stored[test.name]], test)
                    for test in self._declared
                    if test.name in stored
                ]
        return []

    def store(self, tests: list[Test]) -> None:
        plain = {str(test.name): list(map(tuple, test.cases)) for test in tests}
        body = marshal.dumps(plain, MARSHAL_VERSION)
        with suppress(InputError):  # Without a cache, it is only slower.
            make_state_folder(self._root)
            write_atomically(self._path, self._digest(body) + b"\n" + body)
        prune_hidden_tests(self._root)

    def locked(self, while_waiting: Callable[[], None]) -> AbstractContextManager[None]:
        """Keeps other processes from making the same tests, where the folder can be locked."""
        with suppress(InputError):
            make_state_folder(self._root)
        return in_turn(self._path, while_waiting)

    def _digest(self, body: bytes) -> bytes:
        digest = sha256(ascii(self._origins).encode())
        digest.update(body)
        return digest.hexdigest().encode()
