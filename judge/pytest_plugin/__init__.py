"""`pytest --judge`: a test for each solution and case. Without the flag, nothing else is loaded."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("judge", "judging Programmers solutions")
    group.addoption(
        "--judge",
        action="store_true",
        help="Judge each reference and attempt on each visible case.",
    )
    group.addoption(
        "--judge-hidden", action="store_true", help="As --judge, and on each hidden test too."
    )


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("judge") or config.getoption("judge_hidden"):
        from judge.pytest_plugin.collecting import Collecting

        config.pluginmanager.register(Collecting(config))
