import json

import pytest

from tests.support.random_tables import read as read_tables
from veilkeeper import Refusal
from veilkeeper.exchange.document import read_document

TOO_MANY = {
    "5,000,000 values": '"loops": [' + "0," * 5_000_001,
    "1,000,000 lists and objects": '"loops": [' + "{}," * 1_000_001,
    "12,000,000 values": '"journal": [' + "," * 12_000_001,
    "3,000,000 lists and objects": '"journal": [' + "[" * 3_000_000,
    "nested past": '"a": "[\\"]\\\\", "b": ' + "[0," * 65 + "]" * 65,
}


@pytest.mark.parametrize("read", [read_tables, lambda data, name: read_document(name, data)])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("cause", TOO_MANY)
def test_too_many_values_or_levels_are_refused_before_parsing(cause, encoding, read):
    """None of these is whole JSON, so the parser would have given another reason."""
    with pytest.raises(Refusal, match=cause):
        read(f"{{{TOO_MANY[cause]}".encode(encoding), "It")


def test_only_the_journal_may_have_more_than_100_000_rows():
    with pytest.raises(Refusal, match="100,000 rows in one list"):
        read_document("It", json.dumps({"x": [{"threads": [0] * 100_001}]}).encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_large_file_at_the_limits_is_read_whole(encoding):
    fields = {
        "notes": ['"[,\\' * 25_000, "😀" + "é" * 99_999, "\\", "[" * 99 + "]" * 99, "≛" * 99 + "≝" * 99],
        "threads": [0] * 100_000,
        "x": json.loads("[" * 63 + "]" * 63),
        "journal": [{}] * 1_000_001,
    }
    data = json.dumps({"game": "any", **fields}, ensure_ascii=False).encode(encoding)
    assert read_document("It", data).fields == fields


@pytest.mark.parametrize("odd", ["NaN", "1e999", r'"\ud83d"', r'"\uDE00"', r'"\\ud83d\ude00"', r'{"\ud83d": 1}'])
def test_what_no_campaign_can_store_is_refused(odd):
    with pytest.raises(Refusal, match=r"not a number|too large|broken Unicode"):
        read_document("It", f'{{"game": "any", "x": {odd}}}'.encode())


def test_an_escaped_emoji_is_whole():
    assert read_document("It", json.dumps({"game": "any", "x": "😀"}).encode()).fields == {"x": "😀"}


@pytest.mark.parametrize(("line", "times", "cause"), [("x", 3_000_000, "Line 1"), ("x" * 200 + "\n", 11_000, "10,000")])
def test_a_large_list_past_a_limit_is_refused(line, times, cause):
    with pytest.raises(Refusal, match=cause):
        read_tables((line * times).encode(), "omens.txt")
