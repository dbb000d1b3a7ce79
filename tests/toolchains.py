"""Marks the tests that need a compiler."""

import os

import pytest

from judge.languages.registry import Languages
from judge.messages.errors import MissingToolError


def marks_for(language):
    """Kotlin's are sweeps, as each compilation takes seconds."""
    marks = [pytest.mark.sweep] * (language == "kotlin")
    try:
        Languages()[language].tools()
    except MissingToolError as error:
        if not os.environ.get("JUDGE_REQUIRE_TOOLCHAINS"):
            marks.append(pytest.mark.skip(reason=error.cause))
    return marks


def needing(language, *values, id=None):
    return pytest.param(*values, marks=marks_for(language), id=id or language)
