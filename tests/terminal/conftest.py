import pytest

from game import load
from tests.support.packs import CASES


@pytest.fixture(scope="session")
def well():
    return load("well")


@pytest.fixture(scope="session")
def crypt():
    return load(str(CASES / "crypt"))
