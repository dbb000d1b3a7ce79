"""Gets a problem's public page: one plain GET, with no login."""

import os
import re
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from judge.importing.pages import LESSONS, MOST_BYTES, SITE
from judge.messages.importing import PageTooLarge, SiteRefused, SiteUnreachable
from judge.problems.text import decode
from judge.version import VERSION

TIMEOUT = 10.0


def page_url(source: str) -> str | None:
    """Returns the address to fetch for an id or a problem's URL, and None for anything else."""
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
                    raise PageTooLarge(url, MOST_BYTES >> 20)
                if time.monotonic() > deadline:
                    raise TimeoutError("timed out")
    except HTTPError as error:
        raise SiteRefused(url, error.code) from error
    except (OSError, HTTPException, ValueError) as error:
        raise SiteUnreachable(url, str(getattr(error, "reason", error))) from error
    return decode(data).text
