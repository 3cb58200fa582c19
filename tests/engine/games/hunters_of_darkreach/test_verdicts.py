import pytest

from tests.support.play import Table
from veilkeeper.core.offers import Ended
from veilkeeper.games.hunters_of_darkreach.table import Guide


@pytest.mark.parametrize(
    ("faces", "answer", "word"),
    [
        ([6, 6], "", "Full success"),
        ([1, 1], "", "Failure"),
        ([4, 3], "take_mixed", "Mixed success"),
        ([4, 3], "push", "Pushed success"),
        ([4, 3], "set_aside", None),
    ],
)
def test_the_shared_screen_names_each_ending_whatever_the_purpose_says(faces, answer, word):
    table = Table("hunters-of-darkreach", ("ash",))
    draft = table.do("test", character="ash", faces=faces, purpose="Again, a failure. No, a full success.")
    draft = table.do(answer) if answer else draft
    ending = Guide().ending(table.state, Ended(tuple(draft.entries), draft.throw))
    assert (ending and ending[0]) == word
