"""What someone who lacks a language's tools is told."""

import sys

import pytest

from judge.languages.registry import Languages
from judge.messages.translation import wording_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The advice is for Linux.")


@pytest.mark.parametrize("setting", ["", "/nowhere/g++"])
@pytest.mark.parametrize(("language", "both"), [("en", "both C and C++"), ("ko", "C와 C++")])
def test_a_user_of_c_is_told_that_cpp_gives_it_too(monkeypatch, setting, language, both):
    monkeypatch.setenv("JUDGE_CXX", setting)
    advice = Languages()["c"].own_tool.advice()
    assert "`judge install cpp`" in wording_for(language).say(advice)
    assert both in wording_for(language).say(advice)
    assert "`judge" not in wording_for(language, is_page=True).say(advice)


def test_the_apt_command_for_swift_names_the_first_debian_that_has_it():
    assert Languages()["swift"].own_tool.installers["apt"].endswith(" # Debian 13+")
