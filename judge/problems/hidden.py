"""The `hidden` section of a problem file."""

from judge.problems.document import Document
from judge.problems.errors import (
    excerpt,
)
from judge.problems.model import Group, Hidden, HiddenTest
from judge.problems.nodes import Node
from judge.problems.settings import read_whole_number

HIDDEN_KEYS = (*(group.value for group in Group), "efficiency_points")
TEST_KEYS = ("name", "family", "size", "count")
MOST_COUNT = 1000


def read_hidden(document: Document, node: Node | None) -> Hidden | None:
    if node is None:
        return None
    fields = document.fields(node, "`hidden`", HIDDEN_KEYS)
    points = read_whole_number(document, fields.get("efficiency_points"), "efficiency_points")
    if points is not None and not 0 < points < 100:
        cause = "`efficiency_points` must be from 1 to 99"
        raise document.error(fields["efficiency_points"], cause, "Write 30 for a 70/30 split.")
    tests: dict[str, HiddenTest] = {}
    for group in Group:
        key = group.value
        for item in document.items(fields[key], f"`{key}`") if key in fields else []:
            test = _read_test(document, item, group)
            if tests.setdefault(test.name, test) is not test:
                cause = f"two hidden tests are called {excerpt(test.name)}"
                raise document.error(item, cause, "Rename one: the name is a test's seed.")
    return Hidden(list(tests.values()), points or Hidden([]).efficiency_points)


def _read_test(document: Document, node: Node, group: Group) -> HiddenTest:
    fields = document.fields(node, "a hidden test", TEST_KEYS)
    if "name" not in fields:
        raise document.error(node, "this hidden test has no `name`", "Give it one: it is the seed.")
    is_largest = "size" not in fields or document.words(fields["size"], "`size`") == "max"
    count = read_whole_number(document, fields.get("count"), "count")
    if count is not None and not 1 <= count <= MOST_COUNT:
        raise document.error(fields["count"], f"`count` must be 1 to {MOST_COUNT}", "Correct it.")
    return HiddenTest(
        name=document.words(fields["name"], "`name`"),
        family=document.words(fields["family"], "`family`") if "family" in fields else "random",
        size=None if is_largest else read_whole_number(document, fields["size"], "size"),
        inputs=count or 1,
        group=group,
        is_full=group is not Group.ACCURACY,
        line=document.line(node.start),
    )
