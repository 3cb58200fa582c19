import pytest

from veilkeeper import Refusal
from veilkeeper.story.world.turns import Turns


@pytest.mark.parametrize(("members", "told"), [(["ikenna"], "has"), (["ikenna", "ann"], "and Ann have")])
def test_those_who_are_yet_to_act_are_named_in_a_whole_sentence(table, members, told):
    table.do("add_character", character={"id": "ann", "name": "Ann"})
    with pytest.raises(Refusal, match=f"until Ikenna.* {told} had a turn"):
        Turns(acted=("mara",)).begun(table.state, table.state.actor("mara"), members)
