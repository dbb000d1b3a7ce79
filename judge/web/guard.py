"""Lets in only requests that have the token, and that come from our own pages."""

import html
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from judge.messages.translation import wording_for
from judge.messages.web import NeedsToken
from judge.web.door import HOST, Door

MOST_BODY_BYTES = 6 * 1024 * 1024
_WEEK = 7 * 24 * 3600
_HEADERS = {
    # Vue compiles its templates in the page, which takes eval. No other host can be reached.
    "Content-Security-Policy": (
        "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:; connect-src 'self' ws://{host}; "
        "frame-ancestors 'none'; base-uri 'none'; form-action 'none'; object-src 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """Stands before every route and the socket."""

    def __init__(self, app: ASGIApp, door: Door) -> None:
        self.app = app
        self._token = door.token
        self._hosts = [f"{name}:{door.port}" for name in (HOST, "localhost")]
        self._cookie = f"judge-{door.port}"  # A browser shares cookies between ports.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        request = HTTPConnection(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._add_headers(request, MutableHeaders(scope=message))
            await send(message)

        if (status := self._refusal(request)) is None:
            await self.app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})  # Before it is accepted, this is a 403.
        else:
            await _refused(status)(scope, receive, send)

    def _refusal(self, request: HTTPConnection) -> int | None:
        headers, host = request.headers, request.headers.get("host")
        if host not in self._hosts or headers.get("origin") not in (None, f"http://{host}"):
            return 403
        if not self._is_token(request.query_params.get("token")):
            if not self._is_token(request.cookies.get(self._cookie)):
                return 401
            if headers.get("sec-fetch-site") in ("same-site", "cross-site"):
                return 403  # A page on another port of this machine gets the cookie sent too.
        if "transfer-encoding" in headers:
            return 411
        return 413 if int(headers.get("content-length", 0)) > MOST_BODY_BYTES else None

    def _is_token(self, given: str | None) -> bool:
        return secrets.compare_digest(ascii(given), ascii(self._token))

    def _add_headers(self, request: HTTPConnection, headers: MutableHeaders) -> None:
        for name, value in _HEADERS.items():
            headers[name] = value.format(host=request.headers["host"])
        if self._is_token(request.query_params.get("token")):
            rules = f"Path=/; Max-Age={_WEEK}; HttpOnly; SameSite=Strict"
            headers.append("Set-Cookie", f"{self._cookie}={self._token}; {rules}")


def _refused(status: int) -> HTMLResponse:
    """Returns a refusal. For a missing token, it is a page that keeps reloading, so a tab that
    outlived its server comes back once the new address is opened."""
    if status != 401:
        return HTMLResponse("", status)
    said = (html.escape(wording_for(language).say(NeedsToken())) for language in ("ko", "en"))
    head = '<meta http-equiv="refresh" content="2"><meta name="color-scheme" content="light dark">'
    style = "font: 17px/1.6 system-ui; max-width: 34em; margin: 20vh auto; padding: 1em"
    body = "".join(f"<p>{text}</p>" for text in said)
    return HTMLResponse(
        f'<!doctype html>{head}<title>judge</title><body style="{style}">{body}', 401
    )
