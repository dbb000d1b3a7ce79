"""A digest of the judge's own code, by which a cache knows that the judge was upgraded."""

import os
from functools import cache
from hashlib import sha256

_PACKAGE = os.path.dirname(os.path.dirname(__file__))
#: Folders that only show results, and the library, whose files each cache watches for itself.
_LEFT_OUT = {"__pycache__", "cli", "library", "locale", "report", "web"}


@cache
def code_digest(*packages: str) -> str:
    """Returns a digest of these packages of the judge, or with none named, of all of it."""
    digest = sha256()
    for package in packages or [""]:
        for parent, folders, files in os.walk(os.path.join(_PACKAGE, package)):
            folders[:] = sorted(set(folders) - _LEFT_OUT)
            for name in sorted(files):
                with open(os.path.join(parent, name), "rb", buffering=0) as file:
                    digest.update(file.read())
    return digest.hexdigest()
