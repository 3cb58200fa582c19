"""Wagers: rolling, bargaining, and what can be done with a Failure."""

from typing import Annotated

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.editing.waiting import Answer, require_free
from veilkeeper.core.model.dice import Die, Throw
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Face, Id, Range
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count, sentence, signed
from veilkeeper.games.darkness_reforged.rules import narration
from veilkeeper.games.darkness_reforged.rules.character import Character, Level
from veilkeeper.games.darkness_reforged.rules.odds import EDGE_WORTH, RISK_WORTH, split, total_of
from veilkeeper.games.darkness_reforged.rules.records import DEFAULT_COST, DEFAULT_RISK, Cost, Group, Phase, Risk, Wager
from veilkeeper.games.darkness_reforged.rules.stand_in.proposals import note_extra_successes, note_wager

MOST_COUNTED = 999


class _Stakes(Move):
    character: Id
    loop: Id | None = None
    """Left out, the first Loop; empty, none."""
    cost: Cost = DEFAULT_COST
    effect: str = ""
    consequences: str = ""
    secret: bool = False

    def wager(self, character: Character) -> Wager:
        """What is staked, before any dice fall."""
        raise NotImplementedError

    def _terms(self, character: Character, *, fits_loop: bool) -> Wager:
        loop = character.loop(self.loop) if fits_loop else None
        return Wager(
            id=character.id,
            character=character.id,
            secret=self.secret,
            loop=loop.id if loop else "",
            edge=loop.edge_name if loop else "",
            pool=loop.edge.level if loop else 0,
            cost=self.cost,
            effect=self.effect.strip(),
            consequences=self.consequences.strip(),
        )

    def _stake(self, draft: Draft) -> tuple[Character, Wager]:
        character = draft.need(Character, self.character)
        require_free(draft, character)
        draft.secret = self.secret
        wager = self.wager(character)
        note_wager(draft)
        return character, wager


class Roll(_Stakes):
    risk: Risk = DEFAULT_RISK
    pool: Level | None = None
    """The dice that the GM names, in place of an Edge's."""
    extra_dice: Annotated[int, Range(-29, 30)] = 0
    edge_faces: tuple[Face, ...] | None = None
    risk_faces: tuple[Face, ...] | None = None

    def wager(self, character: Character) -> Wager:
        wager = self._terms(character, fits_loop=bool(self.loop) or (self.loop is None and not self.pool))
        pool = (self.pool or wager.pool) + self.extra_dice
        if pool < 1:
            raise Refusal("A roll needs at least one die.")
        return wager.but(pool=pool, risk=self.risk)

    def apply(self, draft: Draft) -> None:
        character, wager = self._stake(draft)
        edge_dice, risk_dice = split(wager.pool, wager.risk)
        edge = draft.dice.faces(edge_dice, self.edge_faces, "Edge")
        risk = draft.dice.faces(risk_dice, self.risk_faces, "Risk")
        worths = [(face, False, EDGE_WORTH[face - 1]) for face in edge]
        worths += [(face, True, RISK_WORTH[face - 1]) for face in risk]
        draft.throw = Throw(
            dice=tuple(Die(face=face, dark=dark, label=signed(worth)) for face, dark, worth in worths),
            source="typed" if self.edge_faces or self.risk_faces else "rolled",
        )
        wager = wager.but(total=total_of(draft.throw), throw=draft.throw)
        draft.label = f"{character.name}’s roll"
        dice = count(wager.pool, "die", "dice")
        what = f"{wager.edge} ({dice})" if wager.edge else dice
        result = f"{count(wager.total, 'success', 'successes')} at Risk {wager.risk}, Cost {wager.cost}"
        text = f"{character.name} rolled {what}{_aim(wager)}: {result}."
        _judge(draft, wager, text, narration.of_wager(character.name, wager))


class Bargain(_Stakes):
    """Success at a price, with no roll."""

    def wager(self, character: Character) -> Wager:
        fits_loop = bool(self.loop) or (self.loop is None and bool(character.loops))
        return self._terms(character, fits_loop=fits_loop).but(bargain=True, pool=0)

    def apply(self, draft: Draft) -> None:
        character, wager = self._stake(draft)
        draft.put(wager)
        text = f"{character.name} took a bargain{_aim(wager)}: success at Cost {wager.cost}."
        story = narration.of_wager(character.name, wager)
        draft.say(text, "roll", character.id, story=story, verdict=narration.verdict(wager))


class AcceptFailure(Answer):
    def apply(self, draft: Draft) -> None:
        wager = _failure(self.waiting(draft, Wager))
        character = draft.need(Character, wager.character)
        draft.change(character, cuts=min(character.cuts + 1, MOST_COUNTED))
        draft.remove(wager)
        draft.label = "Accept Failure"
        text = f"{character.name} accepted the Failure and gained a Cut. {sentence(wager.consequences)}"
        verdict = Verdict(word="Failure", detail="accepted", tone="danger")
        draft.say(text.strip(), "failure", character.id, story=narration.of_failure(wager), verdict=verdict)


class PushThrough(Answer):
    def apply(self, draft: Draft) -> None:
        wager = _failure(self.waiting(draft, Wager))
        character = draft.need(Character, wager.character)
        needed = count(wager.cuts_needed, "Cut")
        if character.cuts < wager.cuts_needed:
            raise Refusal(f"Pushing through takes {needed}, and {character.name} has {character.cuts or 'none'}.")
        draft.change(character, cuts=character.cuts - wager.cuts_needed)
        draft.label = "Push Through"
        text = f"{character.name} spent {needed} and pushed through."
        _judge(draft, wager.but(total=1, pushed=True), text, narration.of_pushing(character.name, wager))


class ChangeCost(Answer):
    """The dice stand."""

    cost: Cost

    def apply(self, draft: Draft) -> None:
        wager = self.waiting(draft, Wager)
        if wager.cost != self.cost:
            draft.label = "Change the Cost"
            text = f"{draft.need(Character, wager.character).name}’s Cost changed from {wager.cost} to {self.cost}."
            wager = wager.but(cost=self.cost)
            _judge(draft, wager, text, story="" if wager.failed or wager.owed > 0 else "In the end it cost nothing.")


def cuts_will_be_lost(state: State) -> bool:
    """Whether Cuts gained now will be wiped when the next Act begins."""
    phase = state.one(Phase)
    return phase.phase != "act" and not phase.sheet_only


def hardness(state: State) -> str:
    """How hard the GM's move is after an accepted Failure, at today's Cover."""
    return ("soft", "soft", "firm", "firm", "hard", "hard", "merciless")[state.one(Group).exposure]


def _failure(wager: Wager) -> Wager:
    if not wager.failed:
        raise Refusal("That is a Success: pay the Cost or go into Debt. Cuts are spent only on a Failure.")
    return wager


def _aim(wager: Wager) -> str:
    return f" for “{wager.effect}”" if wager.effect else ""


def _judge(draft: Draft, wager: Wager, text: str, story: str) -> None:
    """Lets the wager wait if it leaves a choice, and says how it stands."""
    if wager.failed or wager.owed > 0:
        draft.put(wager)
        stands = "A Failure" if wager.failed else f"A Success, with {wager.owed} to pay"
    else:
        draft.remove(wager)
        if wager.owed:
            note_extra_successes(draft, wager)
        stands = f"A clean Success, with {narration.extra_successes(wager)}" if wager.owed else "A clean Success"
    draft.say(f"{text} {stands}.", "roll", wager.character, story=story, verdict=narration.verdict(wager))
