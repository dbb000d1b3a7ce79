"""Lists, installs and removes toolchains. An install has two steps, with the user's yes between."""

import math
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from judge.app.context import Context
from judge.app.events import Events, Progress
from judge.diagnose.health import try_language
from judge.installing.channel import Package, channel_name, download, packages_for
from judge.installing.copies import Copies, size_of
from judge.languages.external import ExternalLanguage
from judge.languages.language import Language
from judge.languages.toolchains import Toolchain
from judge.languages.tools import Tool
from judge.messages import installing as say
from judge.messages.base import Message
from judge.messages.diagnosing import TryingLanguage
from judge.messages.errors import InputError, MissingToolError
from judge.messages.languages import InstallWith, InstallWithJudge
from judge.sandbox.model import MB
from judge.workspace.places import toolchains_folder


class Availability(NamedTuple):
    """Whether a language has its tools."""

    name: str
    title: str
    #: Found: the user's own. Installed: the judge's copy. Missing: the judge cannot install it.
    state: Literal["found", "installed", "installable", "missing"]
    program: str | None
    #: The size of the judge's copy, if there is one, in use or not.
    megabytes: int | None
    error: MissingToolError | None


class Part(NamedTuple):
    """One toolchain of a plan."""

    language: str
    packages: list[Package]

    @property
    def size(self) -> int:
        return sum(each.get("size", 0) for each in self.packages)


class Plan(NamedTuple):
    """What a language lacks. With no parts, it lacks nothing."""

    language: str
    parts: list[Part]
    #: What will be downloaded, and to where, or that nothing need be.
    summary: Message

    @property
    def megabytes(self) -> int:
        return _megabytes(sum(part.size for part in self.parts))


def installable_for(error: InputError) -> str | None:
    """Returns the language whose installation would put an end to the error, if there is one."""
    advice = error.fields().get("install")
    return advice.language if isinstance(advice, InstallWithJudge) else None


def availabilities(context: Context) -> list[Availability]:
    """Returns each language's availability, and clears away what a power cut left half made."""
    for language in context.languages:
        if (toolchain := _toolchain_of(language)) and toolchain.folder.exists():
            with suppress(InputError), Copies(toolchain) as copies:
                copies.take_turn()
    return [availability(context, each.name) for each in context.languages]


def availability(context: Context, name: str) -> Availability:
    language = context.languages[name]
    toolchain = _toolchain_of(language)
    copy = toolchain.installed_copy() if toolchain else None
    make = partial(
        Availability, name, language.title, megabytes=_megabytes(size_of(copy)) if copy else None
    )
    try:
        program = language.tools()[0]
    except MissingToolError as error:
        return make("installable" if installable_for(error) else "missing", None, error=error)
    is_ours = copy and Path(program).parent.resolve().is_relative_to(copy.resolve())
    return make("installed" if is_ours else "found", program, error=None)


def plan_install(context: Context, name: str) -> Events[Plan]:
    """Finds what the language lacks, and its size. Only the channel's index is downloaded."""
    parts, named = [], []
    for language in _lacking(context, name):
        tool, toolchain = _tool_of(language)
        if isinstance(language, ExternalLanguage) and language.needs_plain_paths:
            _require_code_page_path(language)
        with Copies(toolchain) as copies:
            yield from _wait_for_turn(context, copies, language)
            if _lacks_own_tool(language):
                yield Progress(say.LookingUpPackages(channel_name(), language.title))
                packages = packages_for(tool, copies.new_draft(), context.stop_if_cancelled)
                parts.append(Part(language.name, packages))
                wanted = [each.split()[0] for each in toolchain.packages]
                named += [f"{p['name']} {p['version']}" for p in packages if p["name"] in wanted]
    if not parts:
        return Plan(name, [], (yield from _prove_present(context, context.languages[name])))
    megabytes = _megabytes(sum(part.size for part in parts))
    summary = say.WouldDownload(megabytes, channel_name(), named, toolchains_folder())
    return Plan(name, parts, summary)


def install(context: Context, plan: Plan) -> Events[Message]:
    """Downloads what the plan names. Each part is kept only once it has run a program."""
    for part in plan.parts:
        language = context.languages[part.language]
        tool, toolchain = _tool_of(language)
        with Copies(toolchain) as copies:
            yield from _wait_for_turn(context, copies, language)
            if not _lacks_own_tool(language):  # Another install has just done it.
                continue
            draft = copies.new_draft()
            yield Progress(_progress(language, 0, part.size))
            with closing(download(tool, part.packages, draft, context.stop_if_cancelled)) as counts:
                for done in counts:
                    yield Progress(_progress(language, done, part.size))
            yield Progress(TryingLanguage(language.name))
            copies.adopt(draft, partial(_prove_installed, context, language))
    return say.Installed(context.languages[plan.language].title)


def remove(context: Context, name: str) -> Events[Message]:
    """Removes the judge's copy of a language's toolchain, and never a tool of the user's."""
    language = context.languages[name]
    toolchain = _toolchain_of(language)
    if not (toolchain and toolchain.folder.exists()):
        return say.NothingToRemove(language.title)
    with Copies(toolchain) as copies:
        yield from _wait_for_turn(context, copies, language)
        copies.give_up()
    if toolchain.folder.exists():
        return say.RemovedInPart(language.title, toolchain.folder)
    return say.Removed(language.title)


def _megabytes(size: int) -> int:
    return math.ceil(size / MB)


def _toolchain_of(language: Language) -> Toolchain | None:
    return language.own_tool.toolchain if language.own_tool else None


def _tool_of(language: Language) -> tuple[Tool, Toolchain]:
    assert language.own_tool
    assert language.own_tool.toolchain
    return language.own_tool, language.own_tool.toolchain


def _lacking(context: Context, name: str) -> list[Language]:
    """Returns the languages to install for this one, each after any that it runs on."""
    try:
        context.languages[name].tools()
    except MissingToolError as error:
        if not (lacked := installable_for(error)):
            tool, advice = context.languages[name].own_tool, error.fields().get("install")
            if tool and isinstance(advice, InstallWith) and advice == tool.advice():
                raise say.NoPackage(tool.names[0], advice) from error
            raise
        runs_on = _tool_of(context.languages[lacked])[1].runs_on
        return [*(_lacking(context, runs_on) if runs_on else []), context.languages[lacked]]
    return []


def _lacks_own_tool(language: Language) -> bool:
    try:
        language.tools()
    except MissingToolError as error:
        return installable_for(error) == language.name
    return False


def _require_code_page_path(language: Language) -> None:
    """A JVM cannot start from a path that Windows's code page lacks a letter of."""
    path = str(toolchains_folder())
    if sys.platform == "win32" and path.encode("mbcs", "replace").decode("mbcs") != path:
        advice = _tool_of(language)[0].system_advice()
        raise say.PathNotInCodePage(language.title, path, advice)


def _wait_for_turn(context: Context, copies: Copies, language: Language) -> Iterator[Progress]:
    while not copies.take_turn():
        context.stop_if_cancelled()
        yield Progress(say.WaitingForOtherInstall(language.title))


def _progress(language: Language, done: int, total: int) -> Message:
    if done >= total:
        return say.Unpacking(language.title)
    return say.Downloading(language.title, done // MB, _megabytes(total))


def _prove_present(context: Context, language: Language) -> Events[Message]:
    yield Progress(TryingLanguage(language.name))
    checkup = try_language(language, context.runner)
    if checkup.state != "ok":
        raise say.OwnToolIsBroken(checkup.detail)
    return say.AlreadyThere(language.title, language.tools()[0])


def _prove_installed(context: Context, language: Language) -> None:
    checkup = try_language(language, context.runner)
    context.stop_if_cancelled()
    if checkup.state != "ok":
        advice = _tool_of(language)[0].system_advice()
        raise say.DoesNotWorkHere(language.title, checkup.detail, advice)
