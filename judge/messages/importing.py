"""Why a page or a table was not imported, and what to check in one that was.

The English of a cause or a warning is also a page's `notes` in JSON, which scripts compare.
"""

from judge.messages.base import Message, Plural
from judge.messages.errors import InputError


class SkippedError(InputError):
    """A page or a table cannot be made into a problem."""

    REMEDY = "Correct the table, and try again."


class NotAPageError(SkippedError):
    """A file is not a problem of this site at all."""

    REMEDY = "Copy the examples table into `judge new NAME`, or type the cases in."


class NotAProblemPage(NotAPageError):
    CAUSE = "not a problem's page"


class PageOfAnotherSite(NotAPageError):
    CAUSE = "a problem of another site"


class SqlPageError(SkippedError):
    """An SQL page lacks what even a problem without cases needs."""

    REMEDY = "Copy the whole statement from your browser, or import the saved page."


class NoSchema(SqlPageError):
    CAUSE = "it asks for SQL, but has no table of column names and types"


class TableUnnamed(SqlPageError):
    CAUSE = "it does not name the table that has the column {column:quoted}"
    column: str


class NoResultTable(SqlPageError):
    CAUSE = "it has no table that shows what the query returns"


class SqlPageTooLarge(SkippedError):
    CAUSE = "it has too much text, or too many tables or columns, for an SQL problem"
    REMEDY = "Copy just one problem's statement."


class InteractivePage(SkippedError):
    CAUSE = "interactive"
    REMEDY = "A solution that calls the site's own functions can be judged only on the site."


class NoExamples(SkippedError):
    CAUSE = "no examples"
    REMEDY = "Make the problem with `judge new NAME`, and type the cases in."


class PageLacksId(SkippedError):
    CAUSE = "it has no problem id"
    REMEDY = "Copy the examples table into `judge new NAME`, or type the cases in."


class NestedTooDeeply(SkippedError):
    CAUSE = "its HTML is nested more than {levels} levels deep"
    REMEDY = "Copy just the examples table from your browser into `judge new NAME`."
    levels: int


class SpreadsheetExport(SkippedError):
    CAUSE = "this is a spreadsheet's export; paste the table, with tabs or pipes"
    REMEDY = "Select the cells in the spreadsheet, copy them, and paste them into `judge new NAME`."


class RowDoesNotFit(SkippedError):
    CAUSE = Plural(
        "cells",
        "the row {row:quoted} does not have {cells} cell",
        "the row {row:quoted} does not have {cells} cells",
    )
    REMEDY = "Put each example on one line, with tabs between its cells and text in double quotes."
    row: str
    cells: int


class ArgumentCountsDiffer(SkippedError):
    CAUSE = "its examples have different numbers of arguments"


class AllExamplesAbridged(SkippedError):
    CAUSE = "no examples are written out in full"


class StarterDoesNotFit(SkippedError):
    CAUSE = Plural(
        "parameters",
        "the starter code has {parameters} parameter, and the examples have {columns}",
        "the starter code has {parameters} parameters, and the examples have {columns}",
    )
    parameters: int
    columns: int


class BadCell(SkippedError):
    CAUSE = "`{column}`: {fault}"
    REMEDY = "{fault:remedy}"
    column: str
    fault: InputError


class EmptyCell(SkippedError):
    CAUSE = "a cell of `{column}` is empty"
    REMEDY = 'Fill it in. Empty text is "", and an empty list is [].'
    column: str


class NotAList(SkippedError):
    CAUSE = "`{column}` has lists, but {cell:quoted} is not one"
    column: str
    cell: str


class MixedColumn(SkippedError):
    CAUSE = "the values of `{column}` are not all of one type"
    column: str


class DoubtfulComma(SkippedError):
    CAUSE = "in {cell:quoted}, a comma may or may not be inside a number"
    REMEDY = "Write the numbers without thousands separators."
    cell: str


class QuoteOrCommaMissing(SkippedError):
    CAUSE = "a quote or a comma seems to be missing in {cell:quoted}"
    cell: str


class ListTooDeep(SkippedError):
    CAUSE = "{cell:quoted} has lists more than {levels} levels deep"
    cell: str
    levels: int


class ExamplesDoNotFit(SkippedError):
    CAUSE = "its examples do not fit a problem file: {fault}"
    fault: InputError


class ExamplesWouldChange(SkippedError):
    CAUSE = "its examples would not read back the same"
    REMEDY = "Make the problem with `judge new NAME`, and type the cases in."


class OtherStyleInLibrary(SkippedError):
    CAUSE = "they are different kinds of problem"


class OtherTablesInLibrary(SkippedError):
    CAUSE = "they have different tables"


class LibraryKept(Message):
    TEXT = "the page cannot be joined to the library's problem, which stays as it is: {reason}"
    reason: SkippedError


class AbridgedExampleLeftOut(Message):
    TEXT = "an example that the page abridges was left out"


class ItalicsReadAsStar(Message):
    TEXT = "italics in an example were read as `*`; compare it with the page"


class DigitsReadAsText(Message):
    TEXT = "`{column}` has unquoted digits, and was read as text"
    column: str


class RemarksLeftOut(Message):
    TEXT = "the column {header:quoted} was left out, because it holds remarks and not values"
    header: str


class MayBeNumbering(Message):
    TEXT = "`{column}` was read as a parameter; if it only numbers the examples, delete it"
    column: str


class ConstraintDropped(Message):
    TEXT = "`{constraint}` was dropped, because an example breaks it"
    constraint: str


class NoUsableExample(Message):
    TEXT = (
        "it has no cases, because the page's example cannot be used: {reason}. "
        "Add one with `judge add`"
    )
    reason: Message


class ExampleLeftOut(Message):
    TEXT = "the page's example {number} was left out: {reason}"
    number: int
    reason: Message


class NoInputRows(Message):
    TEXT = "it shows no rows of `{table}`"
    table: str


class NoExpectedRows(Message):
    TEXT = "it does not show the rows to return"


class RowsCutShort(Message):
    TEXT = "some of its rows are left out"


class RowsRagged(Message):
    TEXT = "a row's cells do not match its columns"


class NeededColumnNotShown(Message):
    TEXT = "it does not show `{column}`, which the task needs"
    column: str


class CellOfAnotherType(Message):
    TEXT = "`{column}` is {kind}, but holds {cell:quoted}"
    column: str
    kind: str
    cell: str


class ValueNotInInput(Message):
    TEXT = "its result has {cell:quoted} under `{column}`, and no input row does"
    column: str
    cell: str


class RowNotInInput(Message):
    TEXT = "its result has {cell:quoted} under `{column}` for `{key}` {id}, and no input row does"
    key: str
    id: str
    column: str
    cell: str


class ExplainedOtherwise(Message):
    TEXT = "its result and its explanation disagree about `{column}` for `{key}` {id}"
    column: str
    key: str
    id: str


class NotSortedAsSaid(Message):
    TEXT = "its result is not sorted by `{column}` as the task says"
    column: str


class OrderLoosened(Message):
    TEXT = (
        "the example has a tie in a column that the result does not show, "
        "so the order by that column is not checked"
    )


class ColumnSpeltTwoWays(Message):
    TEXT = "the page spells a column both `{kept}` and `{other}`; the first is used"
    kept: str
    other: str


class ColumnNotShown(Message):
    TEXT = "the example does not show `{column}`, so it is NULL there"
    column: str


class NullsAllowed(Message):
    TEXT = "`{column}` was made nullable, because the example has NULL in it"
    column: str


class TypeChanged(Message):
    TEXT = "`{column}` was made {kind}, because the page gives no type that fits its values"
    column: str
    kind: str


class CellReadAs(Message):
    TEXT = "in `{column}`, {cell:quoted} was read as {value}, and the other cells likewise"
    column: str
    cell: str
    value: str


class PagesRead(Message):
    TEXT = Plural("count", "read {count:,} page", "read {count:,} pages")
    count: int


class NoTableFound(Message):
    TEXT = "No examples table was found."


class UnreadableExamples(InputError):
    CAUSE = "cannot read the examples: {fault}"
    REMEDY = "Nothing was written. {fault:remedy}"
    fault: SkippedError


class BadProblemName(InputError):
    CAUSE = "{name:quoted} cannot be a problem's name"
    REMEDY = "Use up to 60 letters, digits, spaces, `_` and `-`."
    name: str


class ProblemExists(InputError):
    CAUSE = "this problem already exists"
    REMEDY = "Choose another name, or add to it with `judge add`."


class PasteTooLarge(InputError):
    CAUSE = "the text is larger than {megabytes} MB"
    REMEDY = "Paste just the table."
    megabytes: int


class NoSuchSource(InputError):
    CAUSE = "there is no file called {source:quoted200}"
    REMEDY = "Name a saved page, a folder, or a problem's URL or id."
    source: str


class NothingImported(InputError):
    CAUSE = "nothing could be imported"
    REMEDY = "Copy the examples table into `judge new NAME`, or type the cases in."


class PageTooLarge(InputError):
    CAUSE = "{url} is larger than {megabytes} MB"
    REMEDY = "Copy the examples table from your browser into `judge new NAME`."
    url: str
    megabytes: int


class SiteRefused(InputError):
    CAUSE = "{url} answered {status}"
    REMEDY = (
        "Check the id. Copy the examples table from your browser into `judge new NAME`, "
        "or import a saved page."
    )
    url: str
    status: int


class SiteUnreachable(InputError):
    CAUSE = "cannot reach {url}: {reason}"
    REMEDY = (
        "You may be offline. Copy the examples table from your browser into `judge new NAME`, "
        "or import a saved page."
    )
    url: str
    reason: str
