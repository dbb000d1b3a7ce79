"""What a job has left in its working directory."""

import os

from judge.sandbox.facts import DISK_LIMIT, MOST_FILES


def is_overfull(scratch: str) -> bool:
    pending, files, size = [scratch], 0, 0
    while pending:
        try:
            with os.scandir(pending.pop()) as entries:
                for entry in entries:
                    files, size = files + 1, size + entry.stat(follow_symlinks=False).st_size
                    if files > MOST_FILES or size > DISK_LIMIT:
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
    """Copies it to a folder that appears whole. Its files may be run."""
    import shutil

    def copy(source: str, destination: str) -> None:
        shutil.copyfile(source, destination)
        os.chmod(destination, 0o700)

    draft = f"{target}.{os.urandom(4).hex()}.tmp"
    try:
        shutil.copytree(scratch, draft, symlinks=True, copy_function=copy)
        os.rename(draft, target)
    except OSError:
        shutil.rmtree(draft, ignore_errors=True)
        if not os.path.isdir(target):  # If it is, another judge made the same thing meanwhile.
            raise
