import pytest


@pytest.fixture
def downtime(table):
    """The table in the first round of Downtime after Act 1."""
    table.do("begin_act")
    table.do("end_act")
    return table
