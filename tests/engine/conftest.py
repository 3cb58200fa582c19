import pytest

from tests.support.campaigns import new_campaign
from tests.support.play import Table


@pytest.fixture
def table():
    """Mara and Ikenna in the prelude, with no file."""
    return Table()


@pytest.fixture
def campaign(tmp_path):
    """Mara and Ikenna in the prelude, in an open file."""
    with new_campaign(tmp_path / "city.veil") as opened:
        yield opened
