import pytest

from game import load
from tests.support import heroes


@pytest.fixture(scope="session")
def well():
    return load("well")


@pytest.fixture(scope="session")
def vault(tmp_path_factory):
    return heroes.vault(tmp_path_factory.mktemp("vault"))
