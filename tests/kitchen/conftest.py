import pytest

from tests.support.tables import House


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    """One server will do for a module, since each test comes as a new player."""
    with House(tmp_path_factory.mktemp("kitchen")) as house:
        yield house
