"""Hidden tests, kept in .judge/cache/ until anything that they came from changes."""

import json
import platform
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from judge import __version__
from judge.generating.space import InputSpace
from judge.languages.language import Solution
from judge.messages.errors import InputError
from judge.practice.suite import Question, Test, declared_tests
from judge.problems.text import write_atomically
from judge.workspace.places import state_folder


def cached_tests(
    root: Path, space: InputSpace, reference: Solution, build: Callable[[], list[Test]]
) -> list[Test]:
    """The file is a digest, then JSON. The digest covers the origins and the JSON, so a stale file
    and a damaged one are found out in the same way."""
    problem, declared = space.problem, {test.name: test for test in declared_tests(space)}
    origins = (
        (__version__, platform.node(), reference.language.tools()),  # For the times.
        (reference.source, problem.hooks.source, problem.signature, problem.limits),
        [each.text for each in problem.constraints] + space.guessed,
        [test._replace(line=None) for test in declared.values()],
    )

    def digest(body: bytes) -> bytes:
        return sha256(ascii(origins).encode() + body).hexdigest().encode()

    name = f"cache/{problem.name}.json"
    with suppress(OSError):
        stated, _, body = (root / ".judge" / name).read_bytes().partition(b"\n")
        if stated == digest(body):
            return [
                Test(test, [Question(*question) for question in questions], declared[test])
                for test, questions in json.loads(body).items()
            ]
    tests = build()
    body = json.dumps({test.name: test.questions for test in tests}, separators=(",", ":")).encode()
    with suppress(InputError):  # Without a cache, it is only slower.
        write_atomically(state_folder(root) / name, digest(body) + b"\n" + body)
    return tests
