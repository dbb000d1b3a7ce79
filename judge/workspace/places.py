"""The folders and files that the judge uses: the library, the workspace's, and the cache."""

import os
from pathlib import Path

from judge.messages.workspace import CannotMakeFolder
from judge.problems.text import write_atomically

_PACKAGE = Path(__file__).resolve().parent.parent
#: Inside the package when installed from a wheel; beside it in a checkout.
LIBRARY = _PACKAGE / "library" if (_PACKAGE / "library").is_dir() else _PACKAGE.parent
_PROBLEM_FOLDERS = "library"

# The folders of a workspace.
PROBLEMS, REFERENCES, ATTEMPTS, STATE = "cases", "solutions", "practice", ".judge"
#: These hold a folder of attempts for each exam, and for each review.
EXAMS, REVIEWS = "exams", "reviews"
#: In a clone of the judge, cases/ holds the library, so what the user adds to that goes here.
ADDITIONS_IN_CLONE = "my_cases"
#: Ends the name of an attempt that is a brute force.
BRUTE = "_brute"


def workspace_above(folder: Path) -> Path | None:
    """Returns the nearest folder, from this one upward, that holds problems."""
    return next((up for up in (folder, *folder.parents) if os.path.isdir(up / PROBLEMS)), None)


def library_names_in(root: Path) -> set[str]:
    """Returns the library's problems in a clone of the judge, or none for any other folder.

    Only those have a folder in library/. Any other problem in a clone's cases/ is its user's.
    """
    folders = root / _PROBLEM_FOLDERS
    is_clone = os.path.isfile(root / "judge" / "version.py") and os.path.isdir(folders)
    return set(os.listdir(folders)) if is_clone else set()


def library_folder(name: str) -> Path:
    """Returns the folder with all that is known of a library problem beyond its tests."""
    return LIBRARY / _PROBLEM_FOLDERS / name


def history_file(root: Path) -> Path:
    return root / STATE / "history.db"


def exam_folder(root: Path, number: int) -> Path:
    """Returns the folder of an exam's own attempts."""
    return root / EXAMS / str(number)


def review_folder(root: Path, number: int) -> Path:
    """Returns the folder of a review's own attempts."""
    return root / REVIEWS / str(number)


def is_in_exam_or_review(root: Path, attempt: Path) -> bool:
    return attempt.parent.parent in (root / EXAMS, root / REVIEWS)


def experience_file(root: Path) -> Path:
    """Returns the cache of what each problem's history adds up to."""
    return root / STATE / "experience.json"


def hidden_tests_file(root: Path, problem: str) -> Path:
    return root / STATE / "cache" / f"{problem}.tests"


def kept_folder(root: Path, name: str) -> Path:
    """Returns the folder for the versions of an attempt that were replaced."""
    return root / STATE / "kept" / name


def kept_folder_for(root: Path, attempt: Path) -> Path:
    """Returns the folder for one file's replaced versions. An exam's or a review's are apart."""
    return kept_folder(root, attempt.stem) / _folder_label(root, attempt)


def _folder_label(root: Path, attempt: Path) -> str:
    """Returns such a name as "exam 3" or "review 1", or "" for an ordinary attempt."""
    label = f"{attempt.parent.parent.name.removesuffix('s')} {attempt.parent.name}"
    return label if is_in_exam_or_review(root, attempt) else ""


def last_edited_file(root: Path, attempt: Path) -> Path:
    """Returns the copy of what the browser's editor last opened or saved of an attempt.

    Another program may replace or delete the attempt at any time, even while no page is open.
    """
    return root / STATE / "editor" / _folder_label(root, attempt) / attempt.name


def taken_names_folder(root: Path) -> Path:
    """Returns the folder that has an empty file for each library name that the user's code has.

    It keeps that code from passing to the library's problem if the user's problem is deleted.
    """
    return root / STATE / "taken_names"


def removed_folder(root: Path) -> Path:
    """Returns the folder that has a folder for each problem that the user removed."""
    return root / STATE / "removed"


def upgraded_folder(root: Path) -> Path:
    """Returns the folder for problem files as they were before they were upgraded."""
    return root / STATE / "upgraded"


def lock_file(problem_file: Path) -> Path:
    """Returns the file to lock while a problem file is changed. Its folder is made."""
    folder = problem_file.absolute().parent
    is_in_workspace = folder.name in (PROBLEMS, ADDITIONS_IN_CLONE)
    return make_state_folder(folder.parent if is_in_workspace else folder) / "cases.lock"


def make_state_folder(root: Path) -> Path:
    """Makes the folder for the history and the hidden tests, and keeps it out of git."""
    folder = root / STATE
    if not (folder / ".gitignore").exists():
        make_folder(folder)
        write_atomically(folder / ".gitignore", b"*\n")
    return folder


def cache_folder() -> Path:
    """Returns the user's folder for builds. It may not exist yet."""
    if chosen := os.environ.get("JUDGE_CACHE"):
        return Path(chosen).absolute()
    from platformdirs import user_cache_path

    return user_cache_path("programmers-judge", appauthor=False)


def toolchains_folder() -> Path:
    """Returns the user's folder for what `judge install` installs. It may not exist yet."""
    if chosen := os.environ.get("JUDGE_TOOLCHAINS"):
        return Path(os.path.abspath(chosen))
    from platformdirs import user_data_path

    return user_data_path("programmers-judge", appauthor=False)


def warned_of_guards_file(missing_guards: list[str]) -> Path:
    """Returns the file whose presence shows that the user was told of these missing guards."""
    return cache_folder() / "-".join(["told", "without", *missing_guards])


def private_folders(folder: Path) -> tuple[str, ...]:
    """Returns the folders that no solution may read, for someone who works in this one."""
    cache, home = os.environ.get("JUDGE_CACHE"), os.path.expanduser("~")
    found = (LIBRARY, workspace_above(folder), cache, home)
    return tuple(os.path.abspath(each) for each in found if each)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise CannotMakeFolder(error.strerror).at(folder) from error
