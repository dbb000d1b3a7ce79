"""The document of `judge import`."""

from judge.app.importing import ImportReport
from judge.messages.wording import Wording
from judge.report.documents.common import Json, errors_document


def import_document(report: ImportReport, words: Wording) -> Json:
    pages = [
        {
            "source": page.source,
            "state": page.state.value,
            "problem": page.path and page.path.stem,
            "file": page.path and words.path(page.path),
            "notes": [words.say(note) for note in (page.reason, *page.warnings) if note],
        }
        for page in report.pages
    ]
    return {"ok": not report.errors, "pages": pages, **errors_document(report.errors, words)}
