import pytest
from hypothesis import settings

from tests.workspace import Workspace

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
def folder(tmp_path):
    """An empty folder to run the real command in. No test may leave a process or a file behind."""
    workspace = Workspace(tmp_path)
    yield workspace
    assert workspace.leftovers() == []


@pytest.fixture(params=["fork", "spawn"])
def either_way(request, folder):
    folder.environment["JUDGE_NO_FORK"] = str(int(request.param == "spawn"))
    return folder
