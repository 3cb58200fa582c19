import pytest

from veilkeeper.core.words import count, initials, listed, percent, sentence, shortened, some_of


@pytest.mark.parametrize(
    ("part", "text"), [(0, "0%"), (1, "<1%"), (5, "1%"), (500, "50%"), (999, ">99%"), (1000, "100%")]
)
def test_a_rounded_chance_never_claims_certainty(part, text):
    assert percent(part, 1000) == text


def test_plurals_lists_and_sentences_read_as_english():
    assert [count(number, "die", "dice") for number in (-2, 0, 1)] == ["−2 dice", "0 dice", "1 die"]
    assert [listed("abc"[:length]) for length in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [some_of("abcd"[:length], 2) for length in (0, 2, 4)] == ["", "a and b", "a, b and 2 more"]
    assert [sentence(text) for text in (" ", "Run", "Run!")] == ["", "Run.", "Run!"]
    assert shortened("one\ntwo three", 9) == "one two…"
    assert [initials(name) for name in ("Mara de Voss", "mara", "…")] == ["MV", "M", "?"]
