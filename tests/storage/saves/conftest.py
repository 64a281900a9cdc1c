import pytest

from game import load
from tests.support.packs import CASES


@pytest.fixture(scope="session")
def crypt():
    return load(CASES / "crypt")
