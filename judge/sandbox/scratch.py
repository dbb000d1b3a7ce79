"""What a job has left in its working directory."""

import os

from judge.sandbox.model import MB, MOST_FILES


def is_overfull(scratch: str, most_bytes: int) -> bool:
    """Returns whether the folder holds too many bytes or too many files."""
    pending, files, size = [scratch], 0, 0
    while pending:
        try:
            with os.scandir(pending.pop()) as entries:
                for entry in entries:
                    files, size = files + 1, size + entry.stat(follow_symlinks=False).st_size
                    if files > MOST_FILES or size > most_bytes:
                        return True
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
        except (FileNotFoundError, NotADirectoryError):
            continue  # The job is still at work.
        except OSError:
            if os.name != "nt":  # There, a folder that is being removed is denied to us too.
                return True  # It could hide any amount.
    return False


def keep(scratch: str, target: str) -> None:
    """Copies the folder to `target`, which appears whole or not at all. Its files may be run."""
    import shutil

    draft = f"{target}.{os.urandom(4).hex()}.tmp"
    try:
        shutil.copytree(scratch, draft, symlinks=True, copy_function=_copy_sparsely)
        os.rename(draft, target)
    except OSError:
        shutil.rmtree(draft, ignore_errors=True)
        if not os.path.isdir(target):  # If it is, another judge made the same thing meanwhile.
            raise


def _copy_sparsely(source: str, destination: str) -> None:
    """Copies a file, leaving holes for its zeros: `int memo[9999][9999] = {1}` makes 400 MB."""
    zeros = bytes(MB)
    with open(source, "rb") as given, open(destination, "wb") as copy:
        while chunk := given.read(MB):
            if chunk == zeros:
                copy.seek(MB, os.SEEK_CUR)
            else:
                copy.write(chunk)
        copy.truncate()
    os.chmod(destination, 0o700)
