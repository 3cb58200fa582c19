import pytest


@pytest.mark.durable
def test_a_commit_waits_for_the_disk_and_leaves_one_whole_file(campaign):
    with campaign._file.glancing() as driver:
        settings = [driver.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "journal_mode")]
    full = 2
    assert settings == [full, "delete"]
