import pytest


@pytest.fixture(params=["classic", "ildior"])
def rules(request):
    return request.param
