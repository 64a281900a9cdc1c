import gc
from concurrent.futures import ThreadPoolExecutor

import pytest

from game import load
from tests.support.packs import CASES


def pytest_collection_finish():
    """Spares the cycle collector the imported modules, and runs it less often."""
    gc.freeze()
    gc.set_threshold(10_000, 5, 10)


@pytest.fixture(scope="session")
def well():
    return load("well")


@pytest.fixture(scope="session")
def crypt():
    return load(CASES / "crypt")


@pytest.fixture(scope="session")
def saga(tmp_path_factory):
    """The loaded content of a small campaign, as `play --mod` gives it."""
    from tests.support.companies import with_saga, write_saga

    return with_saga(write_saga(tmp_path_factory.mktemp("saga")))


@pytest.fixture(autouse=True)
def no_speakers(monkeypatch):
    """Keeps tests, and the programs that they start, off the machine's sound server, which leaves files."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """Gives each test a home of its own, since playing writes saves."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LANTERNFALL_HOME", str(home))
    writers = []

    def writer(*args):
        writers.append(ThreadPoolExecutor(*args))
        return writers[-1]

    monkeypatch.setattr("game.app.autosave.ThreadPoolExecutor", writer)
    yield home
    # An autosave still under way would land in the next test's home.
    for each in writers:
        each.shutdown()
