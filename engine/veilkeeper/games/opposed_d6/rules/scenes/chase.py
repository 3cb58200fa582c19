"""Chases: two dice a round move a distance, until it closes or opens for good."""

from typing import Annotated

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.dice import FACES, Chance, Throw, totals
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.records import Character
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Face, Id, Name, Range, Tone
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital
from veilkeeper.games.opposed_d6.rules.luck import pay_for_reroll
from veilkeeper.games.opposed_d6.rules.outcomes import working
from veilkeeper.games.opposed_d6.rules.scenes.records import CAUGHT, ESCAPED, START, Chase, Side, latest, modifier_for
from veilkeeper.games.opposed_d6.rules.waiting import Hand, dice_of


def _hunting(state: State, evader: str, pursuer: str) -> bool:
    """Whether only the pursuer is the players'. Theirs is then the light die, and a catch is good."""
    return bool(state.get(Character, pursuer) and not state.get(Character, evader))


def end_tones(state: State, evader: str, pursuer: str) -> tuple[Tone, Tone]:
    """Of being caught and of escaping, as the players see them."""
    return ("good", "danger") if _hunting(state, evader, pursuer) else ("danger", "good")


def name_of(state: State, side: Side) -> str:
    actor = state.find_actor(side.actor)
    return actor.name if actor else side.name


def chase_standing(state: State, chase: Chase) -> str:
    evader, pursuer = name_of(state, chase.evader), name_of(state, chase.pursuer)
    words = {
        "caught": f"{pursuer} caught {evader}",
        "escaped": f"{evader} escaped {pursuer}",
        None: f"{evader} is {chase.distance} ahead of {pursuer}",
    }
    return capital(words[chase.outcome])


def last_round(state: State, chase: Chase) -> str:
    sides = [(capital(name_of(state, side)), side) for side in (chase.evader, chase.pursuer)]
    return " ".join(
        f"{name} rolled {working(side.face, side.modifier)}{': a complication' if side.face == 1 else ''}."
        for name, side in sides
        if side.face
    )


def chase_odds(state: State, chase: Chase, evader_edge: bool, pursuer_edge: bool) -> list[Chance]:
    """How the next round may end."""
    lead = modifier_for(state, chase.evader.actor, evader_edge) - modifier_for(state, chase.pursuer.actor, pursuer_edge)
    ends = totals([FACES, [-face for face in FACES], [chase.distance + lead]])
    caught = sum(ways for distance, ways in ends.items() if distance <= CAUGHT)
    escaped = sum(ways for distance, ways in ends.items() if distance >= ESCAPED)
    catch, escape = end_tones(state, chase.evader.actor, chase.pursuer.actor)
    return [
        Chance(label="caught", ways=caught, tone=catch),
        Chance(label="runs on", ways=sum(ends.values()) - caught - escaped, tone="quiet"),
        Chance(label="escapes", ways=escaped, tone=escape),
    ]


def _under_way(draft: Draft) -> Chase:
    if (chase := latest(draft, Chase)) is None:
        raise Refusal("No chase is under way: start one first.")
    return chase


def _tell(draft: Draft, chase: Chase, typed: bool, opening: str, lucky: str = "") -> None:
    """After luck, only the die of `lucky` is thrown."""
    sides, hunting = (chase.evader, chase.pursuer), _hunting(draft, *chase.actors)
    # A hand with no id would be labelled as the GM's.
    hands = [Hand(id="side", name=name_of(draft, each), face=each.face or 1, modifier=each.modifier) for each in sides]
    dice = tuple(
        die.but(dark=die.dark != hunting)
        for side, die in zip(sides, dice_of(hands), strict=True)
        if lucky in ("", side.actor)
    )
    draft.throw, draft.secret = Throw(dice=dice, source="typed" if typed else "rolled"), chase.secret
    standing = chase_standing(draft, chase)
    catch, escape = end_tones(draft, chase.evader.actor, chase.pursuer.actor)
    verdict = {
        "caught": Verdict(word="Caught", tone=catch),
        "escaped": Verdict(word="Escaped", tone=escape),
        None: Verdict(word=f"{chase.distance} apart", tone="accent"),
    }[chase.outcome]
    story = f"{standing}." if chase.outcome else ""
    draft.say(f"{opening} {last_round(draft, chase)} {standing}.", "roll", story=story, verdict=verdict)


class StartChase(Move):
    evader: Id = ""
    pursuer: Id = ""
    evader_name: Name = ""
    """For a side that is no character or NPC."""
    pursuer_name: Name = ""

    def apply(self, draft: Draft) -> None:
        if latest(draft, Chase):
            raise Refusal("A chase is under way: end it first.")
        if self.evader and self.evader == self.pursuer:
            raise Refusal("A chase needs two sides: nobody can pursue themselves.")
        sides = (self.evader, self.evader_name or "the evader"), (self.pursuer, self.pursuer_name or "the pursuer")
        evader, pursuer = (Side(actor=actor, name=draft.actor(actor).name if actor else name) for actor, name in sides)
        draft.put(Chase(mark=draft.dice.new_id(), evader=evader, pursuer=pursuer))
        began = f"A chase began: {pursuer.name} after {evader.name}"
        draft.say(f"{began}, {START} apart.", "chase", story=f"{began}.")


class ChaseRound(Move):
    evader_edge: bool = False
    pursuer_edge: bool = False
    faces: tuple[Face, ...] | None = None
    """The evader's, then the pursuer's."""
    secret: bool = False

    def apply(self, draft: Draft) -> None:
        chase = _under_way(draft)
        if chase.outcome:
            raise Refusal(f"The chase is over. {chase_standing(draft, chase)}.")
        sides = (chase.evader, self.evader_edge), (chase.pursuer, self.pursuer_edge)
        evader, pursuer = (
            side.but(face=face, modifier=modifier_for(draft, side.actor, edge))
            for (side, edge), face in zip(sides, draft.dice.faces(2, self.faces), strict=True)
        )
        chase = draft.change(
            chase, round=chase.round + 1, before=chase.distance, evader=evader, pursuer=pursuer, secret=self.secret
        )
        _tell(draft, chase, bool(self.faces), f"Chase, round {chase.round}.")


class RerollChase(Move):
    """Spends luck on that side's die of the last round."""

    character: Id
    face: Face | None = None

    def apply(self, draft: Draft) -> None:
        chase, actor = _under_way(draft), draft.actor(self.character)
        role = "evader" if chase.evader.actor == actor.id else "pursuer"
        side: Side = getattr(chase, role)
        if side.actor != actor.id or side.face is None:
            raise Refusal(f"{actor.name} has rolled no die in this chase.")
        pay_for_reroll(draft, actor.id)
        chase = draft.change(chase, **{role: side.but(face=draft.dice.face(self.face))})
        _tell(draft, chase, bool(self.face), f"{actor.name} spent a luck point to roll again.", actor.id)


class CorrectDistance(Move):
    """Sets the distance by hand. The last round's dice no longer explain it, so luck cannot roll them again."""

    distance: Annotated[int, Range(CAUGHT, ESCAPED)]

    def apply(self, draft: Draft) -> None:
        chase = _under_way(draft)
        evader, pursuer = (side.but(face=None, modifier=0) for side in (chase.evader, chase.pursuer))
        draft.change(chase, before=self.distance, evader=evader, pursuer=pursuer)
        said = f"The chase’s distance was corrected from {chase.distance} to {self.distance}."
        draft.say(said, "chase", story="", secret=chase.secret)


class EndChase(Move):
    def apply(self, draft: Draft) -> None:
        chase = _under_way(draft)
        draft.remove(chase)
        story = "" if chase.outcome else "The chase was broken off."
        draft.say(f"The chase ended. {chase_standing(draft, chase)}.", "chase", story=story, secret=chase.secret)
