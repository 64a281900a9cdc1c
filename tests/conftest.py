import pytest


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """Playing saves, so no test may have the real home."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LANTERNFALL_HOME", str(home))
    return home
