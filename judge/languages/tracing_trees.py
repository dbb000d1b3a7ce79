"""Traces a language with braces by inserting calls into its source, without adding a line."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator

from tree_sitter import Node

from judge.languages.syntax import (
    Replacement,
    Wrapping,
    ancestors,
    descendants,
    line_of,
    parse,
    parts,
    replaced,
    text_of,
)
from judge.languages.tracing import Marked, Site, Tracer

_BRANCHING = ("if_statement", "ternary_expression", "while_statement")


def wrapping_of_code(node: Node, opening: str, closing: str = "") -> Wrapping:
    """Wraps a node as far as its last token.

    A statement with no semicolon may end in a comment, which would swallow the closing.
    """
    last = node
    while code := [each for each in last.children if not each.is_extra]:
        last = code[-1]
    return Wrapping(node.start_byte, last.end_byte, opening, closing)


def is_returned(node: Node) -> bool:
    parent = node.parent
    return parent is not None and parent.type == "return_statement" and parts(parent) == [node]


def frame_of(function: Node) -> str:
    """Returns the variable that holds a function's frame. Nested functions get different names."""
    return f"judge${function.start_byte}_{function.end_byte}"


def _wrapped(source: str, root: Node, wrappings_of: Callable[[Node], Iterable[Wrapping]]) -> str:
    """Applies each node's wrappings, the first outermost, and its children's inside them."""
    insertions: list[Replacement] = []
    waiting: list[Node | Replacement] = [root]
    while waiting:
        if isinstance(node := waiting.pop(), Replacement):
            insertions.append(node)
            continue
        for start, end, opening, closing in wrappings_of(node):
            insertions.append(Replacement(start, start, opening))
            waiting.append(Replacement(end, end, closing))
        waiting += reversed(node.children)
    return replaced(source, insertions)


class TreeTracer(Tracer):
    """The rewriting that such languages share. A subclass names its grammar's node types.

    A step comes before each statement. A loop's own line gets another after each round, so that
    the change of its counter is seen there.
    """

    grammar: object
    functions: tuple[str, ...]
    #: The nodes whose children are a list of statements.
    blocks: tuple[str, ...]
    loops: tuple[str, ...]
    #: The statements that are worth a step, besides the loops.
    statements: tuple[str, ...]
    #: What the names of the two functions of `mark_functions` begin with.
    mark_prefix: str

    @abstractmethod
    def step_call(self, method: str, function: Node, line: int, place: Node) -> str:
        """Returns a statement that gives a method of the frame the variables at a place."""

    @abstractmethod
    def function_wrappings(self, node: Node, function: Node) -> Iterator[Wrapping]:
        """Yields what a node needs if it is the function's body, or ends it, or is returned."""

    @abstractmethod
    def mark_functions(self, count: int) -> str:
        """Returns the code of `at(site)`, and of `test(site, value)`, which returns the value."""

    def function_around(self, node: Node) -> Node | None:
        """Returns the function that a node belongs to, or None if its code is not traced."""
        for each in ancestors(node):
            if each.type in (*self.functions, "class_body"):
                return each if each.type in self.functions else None
        return None

    def is_step(self, node: Node) -> bool:
        parent = node.parent
        if not parent or node.type not in (*self.statements, *self.loops):
            return False
        if parent.type == "labeled_statement":  # Nothing may come between a label and its loop.
            return False
        bodies = map(parent.child_by_field_name, ("body", "consequence", "alternative"))
        return parent.type in (*self.blocks, "else_clause") or node in bodies

    def can_wrap(self, condition: Node) -> bool:
        """Tells whether a condition can vary, and means the same as a function's argument."""
        has_names = any(each.type.endswith("identifier") for each in descendants(condition))
        return has_names and not text_of(condition).strip("(!)").replace("_", "A").isupper()

    def with_steps(self, source: str) -> str | None:
        root = parse(self.grammar, source)
        return None if root.has_error else _wrapped(source, root, self._step_wrappings)

    def _step_wrappings(self, node: Node) -> Iterator[Wrapping]:
        parent, function = node.parent, self.function_around(node)
        if not (parent and function):
            return
        if parent.type in self.loops and node == parent.child_by_field_name("body"):
            # After `if (true)`, a compiler accepts a statement that can never be reached.
            yield wrapping_of_code(
                node, "{if (true) {", "}" + self._loop_step(parent, function) + "}"
            )
        yield from self.function_wrappings(node, function)
        if self.is_step(node):
            steps = self.step_call("step", function, line_of(node), node)
            if node.type == "continue_statement" and (loop := self._continued_loop(node)):
                steps += self._loop_step(loop, function)
            is_in_list = parent.type in self.blocks
            yield (
                wrapping_of_code(node, ";" + steps)
                if is_in_list
                else wrapping_of_code(node, "{" + steps, "}")
            )

    def _loop_step(self, loop: Node, function: Node) -> str:
        header = loop.child_by_field_name("condition") if loop.type == "do_statement" else None
        body = loop.child_by_field_name("body") or loop
        return self.step_call("step", function, line_of(header or loop), body)

    def _continued_loop(self, statement: Node) -> Node | None:
        labels = [text_of(each) for each in parts(statement)]
        for each in ancestors(statement):
            has_label = each.parent and [text_of(each.parent.children[0])] == labels
            if each.type in self.loops and (has_label or not labels):
                return each
        return None

    def with_marks(self, source: str, is_program: bool) -> Marked | None:
        root = parse(self.grammar, source)
        if root.has_error:
            return None
        sites: list[Site] = []
        marked = _wrapped(source, root, lambda node: self._mark_wrappings(node, sites))
        return Marked(f"{marked}\n{self.mark_functions(len(sites))}", sites)

    def _mark_wrappings(self, node: Node, sites: list[Site]) -> Iterator[Wrapping]:
        """Yields a node's marks, and adds their sites."""
        parent = node.parent
        if not (parent and self.function_around(node)):
            return
        if parent.type in self.blocks and self.is_step(node):
            yield wrapping_of_code(node, f";{self.mark_prefix}at({len(sites)});")
            sites.append(Site(line_of(node)))
        is_condition = parent.type in _BRANCHING and node == parent.child_by_field_name("condition")
        if is_condition and self.can_wrap(node):
            yield wrapping_of_code(node, f"({self.mark_prefix}test({len(sites)}, ", "))")
            code = text_of(node)[1:-1] if node.type == "parenthesized_expression" else text_of(node)
            is_in_loop = any(each.type in self.loops for each in ancestors(node))
            field = parent.child_by_field_name
            branches = {True: field("consequence") or field("body"), False: field("alternative")}
            sites += (
                Site(line_of(node), code, is_true, text_of(branch), is_in_loop)
                for is_true, branch in branches.items()
            )
