import gc
import os
import tempfile
from pathlib import Path

import pytest

from tests.support import offscreen
from tests.support.vanishing import take_away  # noqa: F401
from veilkeeper.store.file import campaign_file

offscreen.prepare()


def pytest_collection_finish():
    # What is imported by now lives to the end, so the collector need not walk it again and again.
    gc.freeze()


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """No test reads or writes the real settings, library or backups."""
    folder = Path(tempfile.mkdtemp(dir=homes))
    monkeypatch.setenv("VEILKEEPER_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def unflushed(request, monkeypatch):
    """Real files, but nothing waits for the disk, unless the test is marked `durable`."""
    if not request.node.get_closest_marker("durable"):
        monkeypatch.setattr(os, "fsync", lambda _descriptor: None)
        monkeypatch.setattr(
            campaign_file, "make_durable", lambda connection: connection.execute("PRAGMA synchronous = OFF")
        )
