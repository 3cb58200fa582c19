import pytest

from tests.support.play import Table


@pytest.mark.parametrize(
    ("faces", "answer", "word"),
    [
        ([6, 6], "", "Full success"),
        ([1, 1], "", "Failure"),
        ([4, 3], "take_mixed", "Mixed success"),
        ([4, 3], "push", "Pushed success"),
        ([4, 3], "set_aside", "Set aside"),
    ],
)
def test_each_ending_has_its_verdict_whatever_the_purpose_says(faces, answer, word):
    table = Table("hunters-of-darkreach", ("ash",))
    draft = table.do("test", character="ash", faces=faces, purpose="Again, a failure. No, a full success.")
    draft = table.do(answer) if answer else draft
    assert draft.entries[-1].verdict.word == word
