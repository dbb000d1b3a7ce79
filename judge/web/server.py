"""Puts the pages together, and serves them until the process is interrupted."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request
from nicegui import app, ui

from judge.app.context import Context
from judge.app.preparing import Preparer
from judge.messages.errors import InputError
from judge.web.access import Access
from judge.web.archive import archive_page
from judge.web.archive_job import Imports
from judge.web.exam import exam_page, exams_page
from judge.web.frame import error_page
from judge.web.guard import Guard
from judge.web.history import history_page
from judge.web.jobs import Jobs
from judge.web.problems import problems_page
from judge.web.reviews import review_page
from judge.web.saving import OpenFiles
from judge.web.solving import solving_page
from judge.web.submissions import Submissions
from judge.web.today import today_page
from judge.web.visit import Site, Visit

_PAGES = {
    "/": today_page,
    "/problems": problems_page,
    "/reviews/{name}": review_page,
    "/problems/{name}": solving_page,
    "/history": history_page,
    "/archive": archive_page,
    "/exam": exams_page,
    "/exams/{number:int}": exam_page,
}
_STATIC = Path(__file__).with_name("static")
#: In seconds: for a lost connection to come back without a reload, and for a page to be built.
_RECONNECT, _RESPONSE = 30, 120


def run_server(access: Access, context: Context, language: str) -> None:
    with context.keeping_tools_warm(), closing(Preparer(context)) as preparer:
        _serve(access, context, preparer, language)


def _serve(access: Access, context: Context, preparer: Preparer, language: str) -> None:
    jobs = Jobs(context)
    site = Site(
        jobs,
        OpenFiles(jobs),
        preparer,
        language,
        Submissions(jobs),
        Imports(jobs),
        replaced={},
        searches={},
        installations={},
    )
    for path, build in _PAGES.items():
        _add_page(path, build, site)
    outer = FastAPI(openapi_url=None)
    outer.include_router(site.files.router)
    app.add_static_files("/static", _STATIC, max_cache_age=0)
    ui.run_with(
        outer,
        title="judge",
        favicon=_STATIC / "icon.svg",
        tailwind=False,
        binding_refresh_interval=None,
        reconnect_timeout=_RECONNECT,
        gzip_middleware_factory=None,  # On loopback it only costs time.
        show_welcome_message=False,
    )
    app.on_shutdown(jobs.stop_all)
    logging.getLogger("nicegui").setLevel(logging.ERROR)  # It warns of each mistyped address.
    config = uvicorn.Config(
        Guard(outer, access),
        log_level="critical",
        proxy_headers=False,
        timeout_graceful_shutdown=1,
    )
    with suppress(KeyboardInterrupt):  # That is how it is meant to be stopped.
        asyncio.run(uvicorn.Server(config).serve([access.listener]))


def _add_page(path: str, build: Callable[[Visit], Awaitable[None]], site: Site) -> None:
    @ui.page(path, response_timeout=_RESPONSE)
    async def page(request: Request) -> None:
        visit = Visit(site, request)
        try:
            await build(visit)
        except InputError as error:
            error_page(visit, error)
