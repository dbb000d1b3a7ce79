import os
from zlib import crc32

import pytest
from hypothesis import settings

from tests.folder import Folder
from tests.processes import adopt_orphans, cap_processor_time

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
adopt_orphans()


def pytest_runtest_setup():
    cap_processor_time()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder to work in. No test may leave a process or a file behind."""
    workspace = Folder(tmp_path)
    for name in ("TMPDIR", "JUDGE_CACHE", "JUDGE_LANG"):
        monkeypatch.setenv(name, workspace.environment[name])
    yield workspace
    leftovers = workspace.leftovers()
    workspace.end_processes()  # Or one failure would slow every later test.
    assert leftovers == []


@pytest.fixture(params=["native", "portable"])
def either_way(request, folder):
    """With all that this system offers, and with only what macOS has."""
    folder.environment["JUDGE_PORTABLE"] = str(int(request.param == "portable"))
    return folder


def pytest_collection_modifyitems(items):
    """With JUDGE_TEST_SHARE=1/3, keeps only the first of three fixed shares of the tests."""
    share, shares = map(int, os.environ.get("JUDGE_TEST_SHARE", "1/1").split("/"))
    items[:] = [item for item in items if crc32(item.nodeid.encode()) % shares == share - 1]
