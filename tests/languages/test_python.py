"""Python behaves as under a plain `python`."""

import os
import venv

import pytest

from judge.languages.replies import FaultKind
from judge.messages.language_python import AppendACopy, OneStandaloneFile
from tests.languages.running import function, program

#: Each prints 6.
PROGRAMS = {
    "opens descriptor 1": "out = open(1, 'w')\nout.write(str(2 * int(input())))",
    "keeps that file in a class": "import os\nclass Out:\n    file = os.fdopen(1, 'wb')\nOut.file.write(b'6')",
    "closes that file": "with open(1, 'w') as out:\n    out.write('6')",
    "prints in an exit hook": """
        import atexit, io, sys
        kept = sys.stdout = io.StringIO()
        atexit.register(lambda: sys.__stdout__.write(kept.getvalue()))
        print(2 * int(sys.__stdin__.readline()), end="")""",
    "prints in a finalizer": "class Out:\n    def __del__(self):\n        print(6, end='')\nout = Out()",
    "starts a chain of threads": """
        from threading import Timer
        Timer(0.02, lambda: Timer(0.02, lambda: print(6, end="")).start()).start()""",
    "leaves a pool open": """
        from concurrent.futures import ThreadPoolExecutor
        pool = ThreadPoolExecutor()
        pool.submit(print, 6, end="")""",
    "exits at once": "import os\nprint(6, end='', flush=True)\nos._exit(0)",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_passes_that(name):
    assert program("python", PROGRAMS[name]).value == "6"


@pytest.mark.parametrize("start", ["pass", "sys.stdout = io.TextIOWrapper(sys.stdout.detach())"])
def test_a_flush_works_however_much_was_printed(start):
    source = f"""
        import io, os, sys
        {start}
        for _ in range(3000):
            print("a", flush=True)
            os.write(1, b"b")
        """
    assert program("python", source).value == "a\nb" * 3000


def test_what_a_function_wrote_to_its_own_file_is_shown():
    ran = function("python", "out = open(1, 'w')\nsolution = lambda n: out.write('note')")
    assert (ran.value, ran.printed) == (4, "note")


def test_a_list_that_holds_itself_gets_advice():
    assert (
        function("python", "def solution(n):\n    a = []\n    a.append(a)\n    return a").hint
        == AppendACopy()
    )


@pytest.fixture(scope="module")
def bare_python(tmp_path_factory):
    """An interpreter with no packages."""
    home = tmp_path_factory.mktemp("bare")
    venv.create(home, symlinks=os.name != "nt")
    return str(home / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


@pytest.mark.parametrize(
    ("run", "source"),
    [
        (function, "import numpy as np"),
        (function, "def solution(n):\n    from numpy.linalg import det"),
        (function, "try:\n    import numpy\nexcept ImportError:\n    raise SystemExit('no numpy')"),
        (program, "import numpy"),
        (program, "import threading\nthreading.Thread(target=__import__, args=['numpy']).start()"),
    ],
)
def test_a_package_that_the_site_has_is_missing_and_no_error(bare_python, run, source):
    fault = run("python", source, python=bare_python).ending
    assert (fault.kind, fault.name) == (FaultKind.MISSING_PACKAGE, "numpy")
    assert bare_python in fault.text
    assert fault.text.endswith(" -m pip install numpy")


@pytest.mark.parametrize("module", ["my_helper", "numpy.no_such_part"])
def test_a_module_that_the_site_lacks_too_is_an_error(module):
    ran = function("python", f"import {module}")
    assert (ran.ending.kind, ran.hint) == (FaultKind.EXCEPTION, OneStandaloneFile())
