from contextlib import suppress

import psutil
import pytest
from hypothesis import settings

from tests.folder import Folder

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
def folder(tmp_path):
    """An empty folder to run the real command in. No test may leave a process or a file behind."""
    workspace = Folder(tmp_path)
    yield workspace
    leftovers = workspace.leftovers()
    for process in workspace.processes():  # Or one failure would slow every later test.
        with suppress(psutil.Error):
            process.kill()
    assert leftovers == []


@pytest.fixture(params=["native", "portable"])
def either_way(request, folder):
    """With all that this system offers, and with only what macOS has."""
    folder.environment["JUDGE_PORTABLE"] = str(int(request.param == "portable"))
    return folder
