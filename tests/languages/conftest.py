import pytest

from tests.folder import ROOT


@pytest.fixture(autouse=True)
def _builds_outside_the_users_cache(monkeypatch):
    monkeypatch.setenv("JUDGE_CACHE", str(ROOT / ".pytest_cache/builds"))
