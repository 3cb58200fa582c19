import json

import pytest

import veilkeeper
from tests.support.campaigns import EXAMPLES, look_up, new_campaign


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_worked_example_holds(example, tmp_path):
    head, *steps = map(json.loads, example.read_text(encoding="utf-8").splitlines())
    with new_campaign(tmp_path / "example.veil", head["game"], head["characters"]) as campaign:
        for step in steps:
            before = veilkeeper.state(campaign)
            if step.get("refused"):
                with pytest.raises(veilkeeper.Refusal):
                    veilkeeper.perform(campaign, step["do"])
                assert veilkeeper.state(campaign) == before
                continue
            veilkeeper.perform(campaign, step["do"])
            expected, state = step.get("expect", {}), veilkeeper.state(campaign)
            assert {path: look_up(state, path) for path in expected} == expected, step["do"]
