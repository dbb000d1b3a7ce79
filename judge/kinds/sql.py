"""A problem whose solution is a query: it reads tables, and returns rows."""

from typing import Any

from judge.kinds.compare import Difference, Mismatch
from judge.kinds.kind import Grid, Kind, Mark
from judge.languages.language import Call, Language, Mode, Solution
from judge.languages.replies import Returned
from judge.messages.base import Message, Verbatim
from judge.messages.kinds import NoGrowthForSql
from judge.problems.case_reader import CaseReader
from judge.problems.model import Case, NewCase, Problem, Signature
from judge.problems.schema import Column, Nulls, Rows, Schema, Selected


def _schema(signature: Signature) -> Schema:
    assert signature.schema, "every SQL problem is read with one"
    return signature.schema


def _as_stored(schema: Schema, case: Case) -> list[Rows]:
    """Returns a case's tables. A page lists its rows in any order, but the site has them by key."""
    return schema.in_key_order(case.arguments) if case.is_example else case.arguments


class Sql(Kind):
    style = "sql"
    mode = Mode.QUERY
    languages = ("mysql",)
    refused_keys = ("params", "returns", "constraints", "guesses", "compare")
    has_constraints = False
    has_parameters = True
    has_partial_scores = False
    declares_its_inputs = needs_server = True
    allows_check = False
    growth_refusal = NoGrowthForSql

    def read_cases(self, reader: CaseReader) -> tuple[Signature, list[Case]]:
        return reader.read_databases()

    def typed_case(self, text: str, signature: Signature) -> NewCase:
        from judge.problems.typed_input import parse_typed

        tables = _schema(signature).tables
        if len(tables) == 1 and not text.lstrip().startswith("{"):
            given: Any = {tables[0].name: self.typed_argument(text, tables[0].name, signature)}
        else:
            given = parse_typed(text, "input")
        return NewCase(None, self._input(given, signature), None)

    def piped_case(self, text: str, signature: Signature) -> NewCase:
        from judge.problems.typed_input import whole_case_in
        from judge.problems.typed_rows import checked_answer

        if not (whole := whole_case_in(text, signature)):
            return self.typed_case(text, signature)
        name, given, expected = whole
        answer = None if expected is None else checked_answer(expected, _schema(signature))
        return NewCase(name, self._input(given, signature), answer)

    def _input(self, given: Any, signature: Signature) -> Any:
        return self.written_input(self.generated_arguments(given, signature), signature)

    def typed_argument(self, text: str, name: str, signature: Signature) -> Any:
        from judge.problems.typed_rows import typed_table

        (table,) = (each for each in _schema(signature).tables if each.name == name)
        return typed_table(text, table)

    def typed_answer(self, text: str, signature: Signature) -> Any:
        from judge.problems.typed_rows import typed_answer

        return typed_answer(text, _schema(signature))

    def generated_arguments(self, made: Any, signature: Signature) -> list[Any]:
        from judge.problems.typed_rows import checked_tables

        return checked_tables(made, _schema(signature))

    def written_input(self, arguments: list[Any], signature: Signature) -> Any:
        return dict(zip(signature.params, arguments, strict=True))

    def typed_input(self, arguments: list[Any], signature: Signature) -> Any:
        return self.written_input(arguments, signature)

    def starter(self, language: Language, signature: Signature, wide: set[str]) -> str:
        return language.program_starter

    def call(self, problem: Problem, solution: Solution, case: Case) -> Call:
        schema = _schema(problem.signature)
        stored = _as_stored(schema, case)
        return super().call(problem, solution, case)._replace(arguments=stored, schema=schema)

    def trusted_answer(self, value: Selected, signature: Signature) -> Any:
        from judge.messages.sql import TrustedColumnCount

        if len(value.columns) != len(columns := _schema(signature).columns):
            raise TrustedColumnCount(len(value.columns), columns)
        return value.rows

    def is_unsettled(self, value: Selected, signature: Signature) -> bool:
        from judge.kinds.rows import compare_rows

        schema, width = _schema(signature), len(value.columns)
        return any(
            compare_rows(schema, value.rows, each, width) for each in value.rows_if_reordered
        )

    def difference(self, problem: Problem, expected: Any, actual: Selected) -> Difference | None:
        from judge.kinds.rows import compare_rows

        found = compare_rows(_schema(problem.signature), expected, actual.rows, len(actual.columns))
        return found and Difference(Mismatch.ROWS, (), found, actual)

    def difference_in(
        self, problem: Problem, solution: Solution, case: Case, actual: Selected
    ) -> Difference | None:
        from judge.kinds.site_rows import compare_as_the_site

        schema = _schema(problem.signature)
        stored = case._replace(arguments=_as_stored(schema, case))
        found = compare_as_the_site(schema, solution.source, stored, actual)
        return found and Difference(Mismatch.ROWS, (), found, actual)

    def severity(self, difference: Difference | None) -> int:
        """Wrong rows are worst, then their order, and last what the site may well accept."""
        if not difference:
            return 0
        return -2 if difference.expected.excuse else -1 if difference.expected.misplaced else 0

    def explain(self, difference: Difference, returned: Returned, language: Language) -> Message:
        reason: Message = difference.expected.reason
        return reason

    def hint(
        self, difference: Difference, returned: Returned, printed: str, solution: Solution
    ) -> Message | None:
        from judge.kinds.rows import order_hint

        found = difference.expected
        return found.excuse or order_hint(found, solution.language.code_of(solution.source))

    def size_of(self, arguments: list[Any]) -> int:
        return sum(map(len, arguments))

    def bulk(self, arguments: list[Any]) -> int:
        return self.size_of(arguments)

    def comparable_parts(self, arguments: list[Any]) -> list[Any]:
        return []

    def task(self, problem: Problem) -> Message:
        return Verbatim(f"SELECT {', '.join(_schema(problem.signature).columns)} ...")

    def prompt_for(self, name: str, signature: Signature) -> str:
        columns = {each.name: each.column_names for each in _schema(signature).tables}
        return ", ".join(columns.get(name) or _schema(signature).columns)

    def place_name(self, problem: Problem, place: tuple[int, ...]) -> str:
        table = _schema(problem.signature).tables[place[0]]
        column = "".join(f".{table.column_names[at]}" for at in place[2:])
        return f"`{table.name}{column}` (#{place[1] + 1})"

    def shown_tables(self, problem: Problem) -> dict[str, Grid]:
        def described(column: Column) -> list[Any]:
            rules = {
                "PRIMARY KEY": column.is_key,
                "UNIQUE": column.is_unique,
                f"REFERENCES {column.references}": column.references,
            }
            nullable = "FALSE" if column.nulls is Nulls.NEVER else "TRUE"
            return [column.name, column.type.name, nullable, " ".join(filter(rules.get, rules))]

        heading = ["NAME", "TYPE", "NULLABLE", ""]
        return {
            table.name: Grid(heading, list(map(described, table.columns)), holds_data=False)
            for table in _schema(problem.signature).tables
        }

    def shown_input(self, problem: Problem, arguments: list[Any]) -> dict[str, Any]:
        tables = zip(_schema(problem.signature).tables, arguments, strict=True)
        return {table.name: Grid(table.column_names, rows) for table, rows in tables}

    def shown_expected(self, problem: Problem, value: Any, difference: Difference | None) -> Grid:
        grid = Grid(list(_schema(problem.signature).columns), value)
        if not (difference and difference.mismatch is Mismatch.ROWS):
            return grid
        found = difference.expected
        changed = {row: columns for row, _, columns in found.changed}
        return _marked(grid, dict.fromkeys(found.missing, Mark.MISSING), changed)

    def shown_actual(self, value: Selected, difference: Difference | None) -> Grid:
        grid = Grid(value.columns, value.rows)
        if not (difference and difference.mismatch is Mismatch.ROWS):
            return grid
        found = difference.expected
        marks = dict.fromkeys(found.extra, Mark.EXTRA)
        marks |= dict.fromkeys(found.misplaced, Mark.MISPLACED)
        return _marked(grid, marks, {row: columns for _, row, columns in found.changed})

    def json_actual(self, value: Selected) -> Any:
        return value.rows

    def json_params(self, problem: Problem) -> dict[str, str]:
        return {
            table.name: ", ".join(f"{each.name} {each.type.name}" for each in table.columns)
            for table in _schema(problem.signature).tables
        }


def _marked(grid: Grid, marks: dict[int, Mark], changed: dict[int, list[int]]) -> Grid:
    cells = frozenset((row, column) for row in changed for column in changed[row])
    return grid._replace(marks=marks | dict.fromkeys(changed, Mark.CHANGED), changed_cells=cells)
