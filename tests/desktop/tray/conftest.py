import pytest

from veilkeeper_qt.tray.roller import Roller


@pytest.fixture
def clock():
    return [0.0]


@pytest.fixture
def roller(qapp, clock):
    roller = Roller(clock=lambda: clock[0])
    yield roller
    roller.skip()
