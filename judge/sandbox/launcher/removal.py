"""Removes a job's folder, whatever the job did in it."""

import os


def remove(folder: str) -> None:
    """Removes a folder of any depth and permissions, by first moving each subfolder to the top."""
    pending = [folder]
    while pending:
        current = pending.pop()
        try:
            for entry in list(os.scandir(current)):
                if not _is_real_folder(entry):
                    _remove_file(entry.path)
                    continue
                pending.append(os.path.join(folder, os.urandom(8).hex()))
                os.chmod(entry.path, 0o700)
                os.rename(entry.path, pending[-1])
            if current != folder:
                os.rmdir(current)
            if not pending:
                os.rmdir(folder)
        except OSError:
            continue  # Gone already, or held open.


def _is_real_folder(entry: "os.DirEntry[str]") -> bool:
    is_junction = getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0)
    return entry.is_dir(follow_symlinks=False) and not is_junction


def _remove_file(path: str) -> None:
    try:
        os.remove(path)
    except PermissionError:
        if os.name != "nt":
            raise
        os.chmod(path, 0o600)  # Windows will not remove a read-only file.
        os.remove(path)
