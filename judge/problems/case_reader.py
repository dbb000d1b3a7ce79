"""Reads a problem file's cases, and the signature that it declares or that they imply."""

from typing import Any, NamedTuple

from judge.messages.localised import Localised
from judge.messages.problem_file import (
    BadParameterName,
    CaseLacksKey,
    DiffersFromLibrary,
    InputLacksParameter,
    InputMiscounted,
    InputNotArguments,
    ParamsLackTypes,
)
from judge.problems import settings
from judge.problems.document import Document
from judge.problems.model import (
    Case,
    Limits,
    Problem,
    Signature,
)
from judge.problems.nodes import Mapping, Node, Sequence
from judge.problems.scalars import special_space_in
from judge.problems.types import LONG, UNKNOWN, ValueType
from judge.problems.values import ValueReader

CASE_KEYS = ("name", "input", "expected", "limits", "forced")


class _Entry(NamedTuple):
    """A case whose keys have been checked."""

    start: int
    fields: dict[str, Node]


class CaseReader:
    """Reads a file's `cases`, in the layout that its kind asks for."""

    def __init__(
        self, document: Document, given: dict[str, Node], limits: Limits, original: Problem | None
    ) -> None:
        self._document = document
        self._original = original
        self._given = given
        self._limits = limits
        self._values = ValueReader(document)
        nodes = document.items(given["cases"], "cases") if "cases" in given else []
        self._entries = [self._entry(node) for node in nodes]

    def read_whole_inputs(self, signature: Signature) -> list[Case]:
        """Reads each `input` as the one argument of a fixed signature."""
        return [
            self._case(number, entry, [entry.fields["input"]], signature)
            for number, entry in enumerate(self._entries, 1)
        ]

    def read_databases(self) -> tuple[Signature, list[Case]]:
        """Reads each `input` as tables, and each `expected` as rows."""
        from judge.problems.rows_reader import read_answer, read_tables
        from judge.problems.schema_reader import read_schema

        document, rows = self._document, ValueType(None, 2)
        inherited = self._original and self._original.signature.schema
        schema = inherited or read_schema(document, self._given)
        if self._original and "tables" in self._given:
            declared = read_schema(document, self._given)
            if declared.layout != schema.layout:
                raise document.error(self._given["tables"], DiffersFromLibrary(self._original.name))
        params = {table.name: rows for table in schema.tables}
        return Signature(params, rows, named=True, schema=schema), [
            self._with_values(
                number,
                entry,
                read_tables(document, entry.fields["input"], schema),
                read_answer(document, entry.fields["expected"], schema),
            )
            for number, entry in enumerate(self._entries, 1)
        ]

    def read_calls(self) -> tuple[Signature, list[Case]]:
        """Reads each `input` as arguments, whose types are declared or inferred."""
        document, given, entries = self._document, self._given, self._entries
        declared, named = self._parameters([entry.fields["input"] for entry in entries])
        if self._original:
            return self._original.signature, self._calls_of(self._original, list(declared))
        rows = [self._arguments(entry.fields["input"], list(declared)) for entry in entries]
        params = {
            name: self._declared_or_inferred(kind, [row[index] for row in rows], name)
            for index, (name, kind) in enumerate(declared.items())
        }
        returns = settings.read_type(document, given["returns"]) if "returns" in given else UNKNOWN
        returns = self._declared_or_inferred(
            returns, [each.fields["expected"] for each in entries], "expected"
        )
        signature = Signature(params, returns, named, self._longs())
        return signature, [
            self._case(number, entry, row, signature)
            for number, (entry, row) in enumerate(zip(entries, rows, strict=True), 1)
        ]

    def _calls_of(self, original: Problem, own_names: list[str]) -> list[Case]:
        """Reads the cases with a library problem's types.

        An imported page may use other parameter names. They are matched to the library's in order.
        """
        names, cases = list(original.signature.params), []
        if "params" in self._given and len(own_names) != len(names):
            raise self._document.error(self._given["params"], DiffersFromLibrary(original.name))
        is_renamed = len(own_names) == len(names) and all(
            own == name or own not in names for own, name in zip(own_names, names, strict=True)
        )
        for number, entry in enumerate(self._entries, 1):
            given = entry.fields["input"]
            has_own_names = isinstance(given, Mapping) and set(given.keys) == set(own_names)
            row = self._arguments(given, own_names if is_renamed and has_own_names else names)
            cases.append(self._case(number, entry, row, original.signature))
        return cases

    def _longs(self) -> tuple[str, ...]:
        params, words = self._given.get("params"), self._document.words
        types = {
            **(params.values if isinstance(params, Mapping) else {}),
            "": self._given.get("returns"),
        }
        return tuple(name for name, node in types.items() if node and LONG in words(node).lower())

    def _entry(self, node: Node) -> _Entry:
        fields = self._document.fields(node, CASE_KEYS)
        for key in ("input", "expected"):
            if key not in fields:
                raise self._document.error(node, CaseLacksKey(key))
        return _Entry(node.start, fields)

    def _parameters(self, inputs: list[Node]) -> tuple[dict[str, ValueType], bool]:
        """Returns each parameter's declared type, and whether the file names them."""
        document, params = self._document, self._given.get("params")
        if params is not None and not isinstance(params, Mapping):
            raise document.error(params, ParamsLackTypes())
        naming = params or next((node for node in inputs if isinstance(node, Mapping)), None)
        if naming is None:
            count = len(inputs[0].items) if inputs and isinstance(inputs[0], Sequence) else 0
            return {f"arg{number + 1}": UNKNOWN for number in range(count)}, False
        for name, key in naming.keys.items():
            if not name.isidentifier():
                raise document.error(key, special_space_in(name) or BadParameterName(name))
        return {
            name: settings.read_type(document, node) if params else UNKNOWN
            for name, node in naming.values.items()
        }, True

    def _arguments(self, node: Node, names: list[str]) -> list[Node]:
        document = self._document
        form = "{" + ", ".join(f"{name}: ..." for name in names or ["name"]) + "}"
        if isinstance(node, Mapping):
            given = document.fields(node, names)
            if missing := [name for name in names if name not in given]:
                raise document.error(node, InputLacksParameter(form, missing[0]))
            return [given[name] for name in names]
        if not isinstance(node, Sequence):
            raise document.error(node, InputNotArguments(form))
        if len(node.items) != len(names):
            raise document.error(node, InputMiscounted(form, len(node.items), len(names)))
        return node.items

    def _declared_or_inferred(self, declared: ValueType, nodes: list[Node], key: str) -> ValueType:
        return declared if declared.scalar else self._values.infer(nodes, key, declared)

    def _case(self, number: int, entry: _Entry, row: list[Node], signature: Signature) -> Case:
        read = self._values.read
        arguments = [
            read(node, kind, param)
            for node, (param, kind) in zip(row, signature.params.items(), strict=True)
        ]
        expected = read(entry.fields["expected"], signature.returns, "expected")
        return self._with_values(number, entry, arguments, expected)

    def _with_values(self, number: int, entry: _Entry, arguments: list[Any], expected: Any) -> Case:
        document, read, fields = self._document, self._values.read, entry.fields
        name = settings.read_name(document, fields["name"]) if "name" in fields else ""
        return Case(
            name=(name if isinstance(name, Localised) else name.strip()) or f"case {number}",
            arguments=arguments,
            expected=expected,
            limits=settings.read_limits(document, fields.get("limits"), self._limits),
            line=document.line(entry.start),
            forced="forced" in fields and read(fields["forced"], ValueType(bool), "forced"),
        )
