import pytest

import judge
from tests.folder import ROOT


@pytest.fixture(scope="session")
def workspace(tmp_path_factory):
    """One for all the tests, so that each problem's hidden tests are built only once."""
    path = tmp_path_factory.mktemp("library")
    (path / "cases").mkdir()
    return path


@pytest.fixture
def submit(workspace, monkeypatch):
    """Returns a function that submits a file to a problem, and returns the JSON document."""
    monkeypatch.setenv("JUDGE_CACHE", str(ROOT / ".pytest_cache/builds"))

    def submit(path, name, run_all=False):
        options = {"workspace": workspace, "record": False, "explain": False, "run_all": run_all}
        return judge.submit(path, problem=name, **options).to_dict()

    return submit
