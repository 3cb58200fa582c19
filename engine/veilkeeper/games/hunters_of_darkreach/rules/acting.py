"""Spending AP on an action."""

from typing import Annotated

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.waiting import require_free
from veilkeeper.core.model.reading import quoted
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Counter, Id, Name, Range
from veilkeeper.core.refusal import Refusal
from veilkeeper.games.hunters_of_darkreach.rules import actions, ranges
from veilkeeper.games.hunters_of_darkreach.rules.actions import ACTIONS, AT_CLOSE_RANGE, UNAIMED, ActionId, Deed
from veilkeeper.games.hunters_of_darkreach.rules.character import TURN_AP, Hunter, Sentence, Weapon
from veilkeeper.games.hunters_of_darkreach.rules.fight import Fight, Fighter, current, fighter
from veilkeeper.games.hunters_of_darkreach.rules.results import Result, Rolling
from veilkeeper.games.hunters_of_darkreach.rules.trials import Trial, run_test
from veilkeeper.games.hunters_of_darkreach.rules.turns import member


def acting(state: State) -> Fighter:
    if not (actor_id := current(state).turns.acting):
        raise Refusal("Nobody is taking a turn: begin one first.")
    return fighter(state, actor_id)


class Act(Rolling):
    """Attack and Pin are always tested. Any other action is, if it is given a `trait`, a `result` or `faces`."""

    action: ActionId
    target: Id = ""
    result: Result | None = None
    harm: Counter | None = None
    trait: Id = ""
    weapon: Id | None = None
    """The first on the sheet if left out, and none if empty."""
    feet: ranges.Feet | None = None
    sentence: Id = ""
    ap: Annotated[int, Range(0, TURN_AP)] | None = None
    """The cost of a Sentence that is on no sheet."""
    status: Name | None = None
    """The name of the status that a Pin gives, or the id of the one to end."""

    def wielded(self, actor: Fighter) -> Weapon | None:
        if self.action != "attack" or self.weapon == "" or not (actor.weapons or isinstance(actor, Hunter)):
            return None
        return actor.weapon(self.weapon) if self.weapon else next(iter(actor.weapons), None)

    def tested(self, actor: Fighter) -> bool:
        asked = ACTIONS[self.action].trait or self.trait or self.result or self.faces is not None
        return isinstance(actor, Hunter) and bool(asked)

    def range_modifier(self, actor: Fighter) -> int:
        if self.action != "attack" or self.feet is None or not isinstance(actor, Hunter):
            return 0
        return ranges.range_modifier((self.wielded(actor) or Weapon()).kind, self.feet)

    def bonus(self, state: State) -> int:
        hunter = state.need(Hunter, acting(state).id)
        trait = ACTIONS[self.action].trait or self.trait
        return (hunter.trait(trait).modifier if trait else 0) + self.modifier + self.range_modifier(hunter)

    def apply(self, draft: Draft) -> None:
        fight, actor, terms = current(draft), acting(draft), ACTIONS[self.action]
        require_free(draft, actor)
        spoken, weapon = self._spoken(actor), self.wielded(actor)
        cost = spoken.ap if spoken else terms.ap
        if cost > fight.ap:
            raise Refusal(f"{(spoken or terms).title} costs {cost} AP, and {actor.name} has {fight.ap}.")
        target = self._target(draft, fight, actor)
        harm = weapon.harm if weapon and self.harm is None else self.harm
        deed = Deed(action=self.action, target=target.id if target else "", harm=harm, status=self._status(target))
        aimed = target and ("themself" if target.id == actor.id else target.name)
        words = terms.told, spoken and spoken.title, spoken and aimed and "on", aimed, weapon and f"with {weapon.title}"
        about = " ".join(word for word in words if word)
        draft.secret, draft.label = self.secret, terms.title
        draft.change(fight, ap=fight.ap - cost)
        if not self.tested(actor):
            # An NPC never rolls, but the GM may say that it failed.
            failed = actions.Effect(" It failed.", " It failed.")
            effect = failed if self.result == "failure" else actions.carry_out(draft, actor, deed, None)
            did = f"{actor.name} {about}."
            draft.say(did + effect.text, character=actor.id, story="" if self.action == "move" else did + effect.story)
            return
        if self.action == "attack" and self.result is None and self.faces is None:
            actions.require_harm(deed)  # A refusal after the dice fell would be a free second roll.
        run_test(draft, self, self.result, Trial(character=actor.id, about=about, bonus=self.bonus(draft), deed=deed))

    def _spoken(self, actor: Fighter) -> Sentence | None:
        if self.action != "sentence":
            return None
        if isinstance(actor, Hunter) and (self.sentence or (actor.sentences and self.ap is None)):
            return actor.sentence(self.sentence or actor.sentences[0].id)
        if self.ap is None:
            raise Refusal(f"{actor.name} has no Sentence: add one to the sheet, or give its AP.")
        return Sentence(name="a Sentence", ap=self.ap)

    def _target(self, draft: Draft, fight: Fight, actor: Fighter) -> Fighter | None:
        usual, title = actions.targets(draft, actor.id, self.action), ACTIONS[self.action].title
        if self.action in UNAIMED:
            return None
        if not self.target and not usual:
            raise Refusal(f"{title} needs a target, and {actor.name} has none in this fight.")
        if not (target_id := self.target or usual[0]):
            return None
        target = member(draft, fight, target_id)
        if self.action in AT_CLOSE_RANGE:
            if target.id not in usual:
                raise Refusal(f"{title} is for an ally, and {target.name} is not {actor.name}’s ally.")
            if target.id != actor.id and (self.feet or 0) > ranges.CLOSE:
                raise Refusal(f"{title} needs close range: up to {ranges.CLOSE} feet.")
        elif target.id == actor.id and self.action != "sentence":
            raise Refusal(f"{title} needs a target other than {actor.name}.")
        return target

    def _status(self, target: Fighter | None) -> str:
        if self.action == "pin":
            return "Pinned" if self.status is None else self.status.strip()
        if self.action != "end_status" or target is None:
            return ""
        held = [each.id for each in target.statuses]
        if self.status and self.status not in held:
            raise Refusal(f"{target.name} has no status with the id {quoted(self.status)}.")
        return self.status or next(iter(held), "")
