"""The moves of a fight: its start, its turns, newcomers, the fallen, and its end."""

from typing import Annotated, Literal

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.editing.waiting import require_nothing_waits
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.values import Id, Range
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import listed
from veilkeeper.games.hunters_of_darkreach.rules.character import SENSE, TURN_AP, Hunter, Npc
from veilkeeper.games.hunters_of_darkreach.rules.fight import (
    CLOCKS,
    USUAL_CLOCK,
    Fight,
    Fighter,
    carry_on,
    current,
    fighter,
    standing,
)
from veilkeeper.games.hunters_of_darkreach.rules.results import Rolling
from veilkeeper.games.hunters_of_darkreach.rules.trials import Trial, run_test
from veilkeeper.story.world.turns import Ids

Opening = Literal["full", "mixed", "pushed", "failure", "hunters_ambush", "npcs_ambush"]


class StartFight(Rolling):
    """With no `opening`, `character` (or else the first hunter) rolls the Sense test."""

    hunters: Ids | None = None
    npcs: Ids | None = None
    clock: int | None = None
    duel: bool = False
    opening: Opening | None = None
    character: Id = ""
    begin_next: bool = False
    """As for `EndTurn`."""

    def apply(self, draft: Draft) -> None:
        draft.secret = self.secret
        fight, opening = self._fight(draft), self.opening
        if opening == "hunters_ambush":
            verdict = Verdict(word="Ambush", detail="hunters first", tone="good")
            draft.say("The hunters spring an ambush.", story="The hunters sprang an ambush.", verdict=verdict)
        elif opening == "npcs_ambush":
            verdict = Verdict(word="Ambushed", detail="GM first", tone="danger")
            draft.say("The hunters are ambushed.", story="The hunters were ambushed.", verdict=verdict)
        else:
            scout = self.character or fight.hunters[0]
            if scout not in fight.hunters:
                raise Refusal("The Sense test is made by one of the hunters in the fight.")
            bonus = draft.need(Hunter, scout).trait(SENSE.id).modifier + self.modifier
            trial = Trial(character=scout, about="tested Sense to open the fight", bonus=bonus, opening=True)
            opening = run_test(draft, self, opening, trial)
        gm_first = opening in ("failure", "npcs_ambush")
        draft.put(fight.but(round="gm" if gm_first else "hunters", ticks=int(opening == "mixed" and not self.duel)))
        sides = (listed(draft.actor(each).name for each in side) for side in (fight.hunters, fight.npcs) if side)
        first = "The GM acts first." if gm_first else "The hunters act first."
        if self.duel:
            first = f"{draft.actor((fight.npcs if gm_first else fight.hunters)[0]).name} acts first."
        began = f"A {'duel' if self.duel else 'fight'} began: {' against '.join(sides)}."
        draft.say(f"{began} {first}", story=began, mend=False)
        if self.begin_next and not draft.number_of(Trial) and len(current(draft).side) == 1:
            BeginTurn().apply(draft)
            draft.label = "Start the fight"

    def _fight(self, draft: Draft) -> Fight:
        if draft.get(Fight):
            raise Refusal("A fight is under way: end it first.")
        require_nothing_waits(draft)
        present = [each.id for each in draft.all(Hunter) if each.here] if self.hunters is None else self.hunters
        foes = [each.id for each in draft.all(Npc)] if self.npcs is None else self.npcs
        hunters = tuple(draft.need(Hunter, each).id for each in dict.fromkeys(present))
        npcs = tuple(draft.need(Npc, each).id for each in dict.fromkeys(foes))
        if not hunters:
            raise Refusal("A fight needs at least one hunter.")
        if self.duel:
            if len(hunters) != 1 or len(npcs) != 1:
                raise Refusal("A duel is one hunter against one NPC.")
            if self.clock:
                raise Refusal("A duel has no Momentum Clock.")
        elif self.clock is not None and self.clock not in CLOCKS:
            raise Refusal(f"The Momentum Clock has {listed(map(str, CLOCKS), 'or')} ticks.")
        return Fight(hunters=hunters, npcs=npcs, duel=self.duel, clock=0 if self.duel else self.clock or USUAL_CLOCK)


def member(draft: Draft, fight: Fight, actor_id: str) -> Fighter:
    actor = fighter(draft, actor_id)
    if actor.id not in fight.members:
        raise Refusal(f"{actor.name} is not in this fight.")
    return actor


class BeginTurn(Move):
    actor: Id = ""

    def apply(self, draft: Draft) -> None:
        fight = current(draft)
        side = standing(draft, fight, fight.side)
        if not (actor_id := self.actor or next(iter(fight.turns.yet_to_act(side)), fight.turns.acting)):
            raise Refusal("Nobody is left to take a turn.")
        actor = member(draft, fight, actor_id)
        if actor.id in fight.out:
            raise Refusal(f"{actor.name} is out of the fight.")
        if actor.id not in fight.side:
            rule = "In a duel the two alternate" if fight.duel else f"This is the {fight.heading}"
            raise Refusal(f"{rule}, so {actor.name} must wait.")
        require_nothing_waits(draft)
        draft.change(fight, turns=fight.turns.begun(draft, actor, side), ap=TURN_AP)
        draft.label = f"Begin {actor.name}’s turn"


class EndTurn(Move):
    begin_next: bool = False
    """Whether the next turn begins at once, if only one fighter can take it."""

    def apply(self, draft: Draft) -> None:
        fight = current(draft)
        require_nothing_waits(draft)
        draft.change(fight, turns=fight.turns.ended(), ap=0)
        draft.say(f"{draft.actor(fight.turns.acting).name}’s turn ended.", story="", mend=False)
        if self.begin_next:
            carry_on(draft)
            fight = current(draft)
            if len(standing(draft, fight, fight.side)) == 1:
                BeginTurn().apply(draft)
                draft.label = "End the turn"


class EndFortify(Move):
    character: Id

    def apply(self, draft: Draft) -> None:
        fight, hunter = current(draft), fighter(draft, self.character)
        if hunter.id not in fight.fortified:
            raise Refusal(f"{hunter.name} is not fortified.")
        draft.change(fight, fortified=tuple(each for each in fight.fortified if each != hunter.id))
        draft.say(f"{hunter.name} is no longer fortified.", character=hunter.id, story="", mend=False)


class MarkOut(Move):
    actor: Id
    out: bool = True

    def apply(self, draft: Draft) -> None:
        fight = current(draft)
        actor = member(draft, fight, self.actor)
        others = tuple(each for each in fight.out if each != actor.id)
        if self.out and fight.turns.acting == actor.id:
            require_nothing_waits(draft)
            draft.change(fight, turns=fight.turns.ended(), ap=0)
        draft.change(fight, out=(*others, actor.id) if self.out else others)
        draft.say(f"{actor.name} is {'out of' if self.out else 'back in'} the fight.", mend=False)


class JoinFight(Move):
    actor: Id

    def apply(self, draft: Draft) -> None:
        fight, actor = current(draft), fighter(draft, self.actor)
        if actor.id in fight.members:
            raise Refusal(f"{actor.name} is in this fight already.")
        if fight.duel:
            raise Refusal("A duel is one against one: end it, and start a fight with a clock.")
        side = "hunters" if isinstance(actor, Hunter) else "npcs"
        draft.change(fight, **{side: (*getattr(fight, side), actor.id)})
        draft.say(f"{actor.name} joined the fight.", mend=False)


class SetTicks(Move):
    """Corrects the Momentum Clock by hand."""

    ticks: Annotated[int, Range(0, max(CLOCKS))]

    def apply(self, draft: Draft) -> None:
        fight = current(draft)
        if fight.duel:
            raise Refusal("A duel has no Momentum Clock.")
        fight = draft.change(fight, ticks=min(self.ticks, fight.clock))
        draft.say(f"The Momentum Clock was set to {fight.ticks} of {fight.clock}.", story="", mend=False)


class EndFight(Move):
    def apply(self, draft: Draft) -> None:
        fight = current(draft)
        require_nothing_waits(draft)
        draft.remove(fight)
        draft.say("The fight ended. Harm and statuses stay.", story="The fight ended.", mend=False)
