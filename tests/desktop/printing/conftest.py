import pytest

from veilkeeper_qt.printing import errands


@pytest.fixture(autouse=True)
def idle_thread():
    """Other tests use PDFium from the main thread, so no errand may outlast its test."""
    yield
    errands._THREAD.submit(int).result()
