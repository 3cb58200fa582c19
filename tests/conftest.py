import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test reads or writes the real settings, library or backups."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VEILKEEPER_HOME", str(folder))
    return folder
