import sqlite3
from contextlib import closing

import pytest

import veilkeeper


def run(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def overwrite(path, start, length):
    held = path.read_bytes()
    path.write_bytes(held[:start] + b"\xff" * length + held[start + length :])


SPOILT = {
    "empty": (lambda path: path.write_bytes(b""), "not a Veilkeeper campaign"),
    "text": (lambda path: path.write_text("Dear diary" * 50), "not a Veilkeeper campaign"),
    "another database": (lambda path: run(path, "PRAGMA application_id = 7"), "not a Veilkeeper campaign"),
    "newer": (lambda path: run(path, "PRAGMA user_version = 99"), "newer Veilkeeper"),
    "unversioned": (lambda path: run(path, "PRAGMA user_version = 0"), "damaged"),
    "another game": (lambda path: run(path, "UPDATE campaign SET game = 'chess'"), "no game “chess”"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
    "scribbled": (lambda path: overwrite(path, 4096, 12_000), "damaged"),
    "no table": (lambda path: run(path, "DROP TABLE records"), "damaged"),
    "no revision": (lambda path: run(path, "DELETE FROM campaign"), "damaged"),
    "no JSON": (lambda path: run(path, "UPDATE records SET body = '{'"), "damaged"),
    "no text": (lambda path: run(path, "UPDATE records SET body = CAST(x'ff' AS TEXT)"), "damaged"),
    "wrong shape": (lambda path: run(path, """UPDATE records SET body = '{"name": 1}'"""), "damaged"),
    "unknown kind": (lambda path: run(path, "UPDATE records SET kind = 'hats'"), "damaged"),
}


@pytest.mark.parametrize(("spoil", "reason"), SPOILT.values(), ids=SPOILT)
def test_a_bad_file_is_refused_and_left_byte_for_byte(campaign, spoil, reason):
    campaign.close()
    spoil(campaign.path)
    before = campaign.path.read_bytes()
    with pytest.raises(veilkeeper.Refusal, match=reason):
        veilkeeper.open(campaign.path)
    assert campaign.path.read_bytes() == before
    assert list(campaign.path.parent.iterdir()) == [campaign.path]


@pytest.mark.parametrize(
    ("name", "reason"), [("gone.veil", "no file"), (".", "a folder"), ("x" * 5000, "file|used")], ids=len
)
def test_a_missing_file_is_refused_and_not_made(tmp_path, name, reason):
    with pytest.raises(veilkeeper.Refusal, match=reason):
        veilkeeper.open(tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_a_new_campaign_never_replaces_a_file(campaign):
    before = campaign.path.read_bytes()
    with pytest.raises(veilkeeper.Refusal, match="exists already"):
        veilkeeper.create(campaign.path, "darkness-reforged")
    assert campaign.path.read_bytes() == before


def test_damaged_history_refuses_undo_and_still_lets_play_go_on(campaign):
    veilkeeper.perform(campaign, {"move": "begin_act"})
    run(campaign.path, "UPDATE history SET body = '[]'")
    with pytest.raises(veilkeeper.Refusal, match="damaged"):
        veilkeeper.undo(campaign)
    veilkeeper.perform(campaign, {"move": "end_act"})
    assert veilkeeper.state(campaign)["phase"] == "downtime"


def test_a_number_against_todays_rules_locks_nobody_out(campaign):
    run(campaign.path, """UPDATE records SET body = replace(body, '"scars":4', '"scars":5000')""")
    with veilkeeper.open(campaign.path) as reopened:
        veilkeeper.perform(reopened, {"move": "set", "path": ["characters", "mara", "cuts"], "value": 1})
        assert veilkeeper.state(reopened)["characters"][0]["scars"] == 5000
