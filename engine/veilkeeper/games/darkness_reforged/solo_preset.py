"""House rules for one character and no GM. They are the app's own, tuned by `tests/benchmarks/solo.py`.

The game's class lists `UseSoloPreset` among its `moves`, and has `presets = (SOLO,)`.
"""

from veilkeeper.core.draft import Draft
from veilkeeper.core.game import Preset
from veilkeeper.core.moves import Move
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count
from veilkeeper.games.darkness_reforged.character import Character
from veilkeeper.games.darkness_reforged.group import Group, HouseRules, Phase

COVER = 2
SCARS = 3
TERMS = f"Cover at {COVER}, {SCARS} starting Scars and the stand-in GM"


class UseSoloPreset(Move):
    """Those who were made already get the added starting Scars too, unless the first Act has begun."""

    def apply(self, draft: Draft) -> None:
        group, rules, phase = draft.one(Group), draft.one(HouseRules), draft.one(Phase)
        draft.change(group, cover_max=COVER, cover=min(group.cover, COVER))
        draft.change(rules, starting_scars=SCARS, stand_in=True)
        draft.change(phase, sheet_only=False)
        if not draft.changes():
            raise Refusal("This campaign has the solo preset already.")
        draft.label = "Use the solo preset"
        draft.say(f"The solo preset set {TERMS}.", "correction")
        if phase.phase == "prelude" and rules.starting_scars < SCARS:
            for character in draft.all(Character):
                if character.scars < SCARS:
                    draft.change(character, scars=SCARS)
                    draft.say(f"{character.name} starts with {count(SCARS, 'Scar')}.", "correction", character.id)


SOLO = Preset("Solo", f"One character and no GM: {TERMS}.", (UseSoloPreset(),))
