"""Every program in misbehaving/ gets the verdict that it names."""

import pytest

from judge.languages.registry import language_name
from tests.sandbox.programs import PROGRAMS, check_program
from tests.toolchains import needing

each_program = pytest.mark.parametrize(
    "program", [needing(language_name(path), path, id=path.name) for path in PROGRAMS]
)


@each_program
def test_program_gets_the_verdict_that_it_names(folder, program):
    check_program(folder, program, program)


@pytest.mark.sweep
@each_program
def test_it_does_so_with_only_what_macos_has(folder, program):
    folder.environment["JUDGE_PORTABLE"] = "1"
    check_program(folder, program, program)
