import pytest

from tests.support import heroes


@pytest.fixture(scope="session")
def vault(tmp_path_factory):
    return heroes.vault(tmp_path_factory.mktemp("vault"))
