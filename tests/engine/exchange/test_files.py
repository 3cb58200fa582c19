import errno
import os
import sys

import pytest

from veilkeeper import Refusal
from veilkeeper.exchange.files import file_name, read_bytes, write_whole


def test_a_file_is_read_up_to_its_limit_and_no_further(tmp_path):
    (path := tmp_path / "large").write_bytes(bytes(1_000_001))
    assert len(read_bytes(path, 1_000_001)) == 1_000_001
    with pytest.raises(Refusal, match="large is past the limit of 1 MB"):
        read_bytes(path, 1_000_000)


def test_a_folder_is_neither_read_nor_written_over(tmp_path):
    with pytest.raises(Refusal, match="is a folder"):
        read_bytes(tmp_path, 1)
    with pytest.raises(Refusal, match="is a folder"):
        write_whole(tmp_path, b"")


def test_a_failed_write_leaves_the_earlier_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_whole(path := tmp_path / "sheet.pdf", b"earlier")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="No space left"):
        write_whole(path, b"later")
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"earlier")]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and permissions")
def test_a_write_follows_a_link_and_keeps_a_private_file_private(tmp_path):
    (path := tmp_path / "secrets.json").touch(0o600)
    (link := tmp_path / "link.json").symlink_to(path)
    write_whole(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (True, b"new", 0o600)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Mära Voss", "Mära Voss"),
        ("../up\\and: out?", "up and out"),
        ("nul", "_nul"),
        ("Con. Artist.", "_Con. Artist"),
        ("Conrad", "Conrad"),
        (" . \n", "Untitled"),
        ("雨" * 200, "雨" * 40),
    ],
)
def test_any_text_gives_a_name_that_every_system_takes(typed, name):
    assert file_name(typed) == name
