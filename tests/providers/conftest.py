import pytest

from providers.schemas import read_schemas


@pytest.fixture(scope="session")
def schemas(tmp_path_factory):
    return read_schemas(tmp_path_factory.mktemp("schemas"))
