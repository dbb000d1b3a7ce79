"""Judges one case of a source, and gives all that is said of it."""

from judge.languages.names import suffix_of


def told(folder, language, source, expected, given=3):
    """Returns the terminal's report on one line, and the case as JSON."""
    folder.problem({"cases": [{"input": [given], "expected": expected}]}, None)
    path = folder.write(f"practice/p{suffix_of(language)}", source)
    return " ".join(folder.judge("run", path, status=1).stdout.split()), folder.cases(path)[0]
