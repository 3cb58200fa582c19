"""Everything that a campaign holds, in a form that can be compared."""

import json

import veilkeeper


def everything(campaign):
    """Records, the journal without its times, and what undo and redo would do."""
    steps = [campaign.next_step(undone=undone) for undone in (False, True)]
    journal = [entry.but(time="") for entry in campaign.entries()]
    return veilkeeper.state(campaign), journal, [step and step.label for step in steps]


def on_disk(path):
    with veilkeeper.open(path) as campaign:
        return everything(campaign)


def typed(move):
    return json.dumps(move).encode() + b"\n"
