"""What `judge import` did."""

from collections import Counter
from pathlib import Path

from judge.importing.importer import Imported
from judge.report.console import Console
from judge.report.documents import Json
from judge.report.text import count, shown_path

_MOST_LISTED = 10


def show_imports(results: list[Imported], console: Console) -> None:
    """Every skipped page and every warning is named. Successes are, if they are few."""
    is_short = len(results) <= _MOST_LISTED
    for source, state, path, notes in results:
        if state == "skipped" or (state == "other" and is_short):
            console.say(f"skipped {source}: {notes[0]}")
        elif path and is_short:
            verb = "imported" if state == "imported" else "already there, and left as it is:"
            console.say(f"{verb} {shown_path(path)}")
        for note in notes if path else ():
            console.say(f"warning: {shown_path(Path(path or source))}: {note}")
    states = Counter(result.state for result in results)
    parts = [f"{count(states['imported'], 'problem')} imported"]
    for state, words in (
        ("kept", "already there"),
        ("skipped", "skipped"),
        ("other", "not this site's problems"),
    ):
        parts += [f"{states[state]:,} {words}"] * bool(states[state])
    console.say(", ".join(parts) + ".")


def imports_document(results: list[Imported]) -> Json:
    return {
        "pages": [
            {
                "source": source,
                "state": state,
                "problem": path and path.stem,
                "file": path and shown_path(path),
                "notes": notes,
            }
            for source, state, path, notes in results
        ]
    }
