"""What a hunter's printed sheet has beyond the screen's: a harm track, and what a fight calls for."""

from veilkeeper.core import fields
from veilkeeper.core.blocks import Line, Lines
from veilkeeper.core.fields import Number, Track
from veilkeeper.core.paths import Spot
from veilkeeper.games.hunters_of_darkreach.character import TURN_AP, Hunter

_HARM_BOXES = 20
_LARGEST_CLOCK = 8
_DEEDS = (
    ("Move", 1, "up to short range"),
    ("Interact", 1, "with an item"),
    ("Attack", 2, "test Martial"),
    ("Pin or Knock Prone", 2, "test Body"),
    ("Fortify", 2, "brace to Defy Danger"),
    ("Hide", 2, "get out of sight"),
    ("Aid", 2, "a close ally"),
    ("Tend", 2, "a close ally heals 1 harm"),
    ("End a Status", 3, "yours, or a close ally’s"),
)

TURN = Lines(
    key="turn",
    title=f"On your turn · {TURN_AP} AP",
    lines=(
        *(Line(key=deed, label=deed, note=f"{ap} AP · {words}") for deed, ap, words in _DEEDS),
        Line(key="sentence", label="Use a Sentence", note="at its own cost"),
    ),
    columns=2,
)


def fight_counters(hunter: Spot) -> tuple[Number, ...]:
    """Boxes to tick in a fight, which are no part of the hunter."""
    return (
        fields.tally(hunter, "Action Points", TURN_AP, pip="diamond", note="tick them as you spend them"),
        fields.tally(hunter, "Momentum Clock", _LARGEST_CLOCK, note="full at 4, 6 or 8: then the GM acts"),
    )


def harm(at: Spot) -> Lines:
    """Harm may pass its limit, so the boxes go on beyond it."""
    hunter: Hunter = at.value
    wanted = max(_HARM_BOXES, hunter.harm + 5, hunter.harm_limit)
    boxes = Track(
        path=at.at("harm").path,
        label="Harm",
        value=hunter.harm,
        low=0,
        high=wanted + -wanted % 5,
        pip="square",
        tone="danger",
    )
    limit = fields.number(at.at("harm_limit"), "Limit", blank=not hunter.harm_limit)
    return Lines(key="harm", title="Harm", lines=(Line(key="harm", label="Taken", details=(limit,), gauge=boxes),))
