"""python -m tests.unseen FOLDER [--half even|odd] [--inputs-only]

The folder holds saved pages. Those of the library's problems are measured. See docs/unseen.md.
"""

import argparse
import statistics
import tempfile
from contextlib import suppress
from pathlib import Path

from judge.importing.pages import MOST_BYTES, read_page
from judge.importing.sources import pages_in
from judge.messages.errors import InputError
from judge.problems.text import read_text
from tests.library.proofs import PROGRAMS, problem_called
from tests.unseen.measuring import measure


def pages(folder):
    for path in pages_in(folder):
        with suppress(InputError):
            yield read_page(read_text(path, MOST_BYTES).text)


def summary(measured):
    def share(count, total):
        return f"{count} of {total} ({count / total:.0%})"

    searches = [search for each in measured for search in each.searches]
    certain = [each for each in measured if each.is_certain]
    mostly_legal = sum(each.legal_share >= 0.9 for each in measured)
    yield f"problems with 90% legal inputs: {share(mostly_legal, len(measured))}"
    yield f"problems whose inputs are called certain: {len(certain)}"
    yield f"  with an illegal one: {[each.name for each in certain if each.legal_share < 1]}"
    if searches:
        illegal = [each for each in searches if each.is_found and not each.is_legal]
        legal = sum(each.is_legal for each in searches)
        yield f"mistakes found with a legal input: {share(legal, len(searches))}"
        yield f"  with an illegal one: {len(illegal)}"
        yield f"  of those, called certain: {[each.name for each in illegal if each.is_certain]}"
        yield f"median wait: {statistics.median(each.seconds for each in searches):.1f} s"


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=["even", "odd"], help="by the problem's id")
    parser.add_argument("--inputs-only", action="store_true", help="leave out the mistakes")
    given = parser.parse_args()
    names, measured = {problem_called(name).id: name for name in PROGRAMS}, []
    for page in pages(given.folder):
        if page.id in names and given.half in (None, ("even", "odd")[page.id % 2]):
            with tempfile.TemporaryDirectory() as workspace:
                found = measure(page, names.pop(page.id), Path(workspace), not given.inputs_only)
            measured.append(found)
            marks = ["+" if s.is_legal else "!" if s.is_found else "-" for s in found.searches]
            print(f"{found.name:<36}{found.legal_share:>5.0%}  {''.join(marks)}", flush=True)
    if not measured:
        parser.error("the folder has no page of a problem in the library")
    print(*summary(measured), sep="\n")


if __name__ == "__main__":
    main()
