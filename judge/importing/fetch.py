"""Gets a problem's public page: one plain GET, with no login."""

import os
import re
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from judge.importing.pages import LESSONS, MOST_BYTES, SITE
from judge.problems.errors import (
    OldInputError,
)
from judge.problems.text import decode
from judge.version import VERSION

TIMEOUT = 10.0
_PASTE = "Copy the examples table from your browser into `judge new NAME`, or import a saved page."


def page_url(source: str) -> str | None:
    """For an id or a problem's URL; None for anything else."""
    if re.fullmatch(r"[0-9]{1,9}", source):
        source = os.environ.get("JUDGE_SITE", SITE).rstrip("/") + LESSONS + source
    found = re.match(r"https?://[^\s?#]+/lessons/[0-9]+", source)
    return found and f"{found[0]}?language=python3"


def fetch(url: str) -> str:
    request = Request(url, headers={"User-Agent": f"programmers-judge/{VERSION}"})
    data, deadline = b"", time.monotonic() + TIMEOUT
    try:
        with urlopen(request, timeout=TIMEOUT) as response:
            while chunk := response.read1(65536):
                data += chunk
                if len(data) > MOST_BYTES:
                    raise OldInputError(f"{url} is larger than {MOST_BYTES >> 20} MB", _PASTE)
                if time.monotonic() > deadline:
                    raise TimeoutError("timed out")
    except HTTPError as error:
        raise OldInputError(f"{url} answered {error.code}", f"Check the id. {_PASTE}") from error
    except (OSError, HTTPException, ValueError) as error:
        cause = f"cannot reach {url}: {getattr(error, 'reason', error)}"
        raise OldInputError(cause, f"You may be offline. {_PASTE}") from error
    return decode(data).text
