"""What `judge import` did."""

from judge.importing.importer import PageResult
from judge.report.console import Console
from judge.report.documents import Json
from judge.report.text import shown_path


def show_imports(results: list[PageResult], console: Console) -> None:
    for page in results:
        console.say(f"{page.state.value} {page.source}")


def imports_document(results: list[PageResult]) -> Json:
    return {
        "pages": [
            {
                "source": str(page.source),
                "state": page.state.value,
                "problem": page.path and page.path.stem,
                "file": page.path and shown_path(page.path),
                "notes": [str(note) for note in (page.reason, *page.warnings) if note],
            }
            for page in results
        ]
    }
