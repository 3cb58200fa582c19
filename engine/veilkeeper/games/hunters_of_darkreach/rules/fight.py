"""The fight as it stands, and how passes, the Momentum Clock and rounds follow each other."""

from typing import Annotated, Literal

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.model.records import Single, Waiting
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Range
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count
from veilkeeper.games.hunters_of_darkreach.rules.character import TURN_AP, Hunter, Npc
from veilkeeper.games.hunters_of_darkreach.rules.results import TICKS, Result
from veilkeeper.story.world.turns import Ids, Turns

Fighter = Hunter | Npc
CLOCKS = {4: "fast foes", 6: "standard", 8: "slow foes"}
USUAL_CLOCK = 6


class Fight(Single):
    KIND, NOUN, OPTIONAL, BY_HAND = "fight", "fight", True, False
    SHOWN = ("hunters", "npcs", "out", "fortified", "duel", "clock", "ticks", "round", "pass_number", "turns", "ap")
    hunters: Ids = ()
    npcs: Ids = ()
    out: Ids = ()
    fortified: Ids = ()
    """Braced for Defy Danger, until the table ends that or the fight ends."""
    duel: bool = False
    clock: Annotated[int, Range(0, max(CLOCKS))] = USUAL_CLOCK
    ticks: Annotated[int, Range(0, "clock")] = 0
    round: Literal["hunters", "gm"] = "hunters"
    pass_number: int = 1
    turns: Turns = Turns()
    ap: Annotated[int, Range(0, TURN_AP)] = 0

    @property
    def members(self) -> tuple[str, ...]:
        return self.hunters + self.npcs

    @property
    def actors(self) -> tuple[str, ...]:
        return self.members

    @property
    def side(self) -> tuple[str, ...]:
        """Those whose round it is."""
        return self.hunters if self.round == "hunters" else self.npcs

    @property
    def full(self) -> bool:
        return not self.duel and self.ticks >= self.clock

    @property
    def ticking(self) -> bool:
        return not self.duel and self.round == "hunters" and self.pass_number > 1

    @property
    def heading(self) -> str:
        return "Duel" if self.duel else "Hunter Round" if self.round == "hunters" else "GM Round"

    def ticks_for(self, roller: str, result: Result) -> int:
        return min(TICKS[result], self.clock - self.ticks) if self.ticking and roller in self.hunters else 0


def fighter(state: State, fighter_id: str) -> Fighter:
    found = state.actor(fighter_id)
    assert isinstance(found, Fighter)
    return found


def health(actor: Fighter) -> str:
    """How they are doing, without a number."""
    return "badly hurt" if actor.at_limit else "hurt" if actor.harm else "unhurt"


def harm_taken(actor: Fighter) -> str:
    return f"{actor.harm} of {actor.harm_limit} harm" if actor.harm_limit else f"{actor.harm} harm"


def current(state: State) -> Fight:
    if (fight := state.get(Fight)) is None:
        raise Refusal("No fight is under way: start one first.")
    return fight


def out_of(state: State, fight: Fight) -> list[str]:
    """Those whom nobody waits for: the ones marked out, and hunters who are away."""
    return [*fight.out, *(each.id for each in state.all(Hunter) if not each.here)]


def standing(state: State, fight: Fight, ids: tuple[str, ...]) -> list[str]:
    out = out_of(state, fight)
    return [each for each in ids if each not in out]


def yet_to_act(state: State, fight: Fight) -> list[str]:
    return fight.turns.yet_to_act(standing(state, fight, fight.side))


def clock_remark(fight: Fight) -> str:
    if fight.duel:
        return "A duel has no clock: the two alternate."
    if fight.round == "gm":
        return "Each NPC has one turn. Then the clock empties."
    if fight.full:
        return "The clock is full: the GM Round follows this turn."
    if fight.ticking:
        return "Each roll adds ticks: full 1, mixed 2, pushed or failure 3."
    return "Rolls add no ticks until every hunter has had a turn."


def tick(draft: Draft, roller: str, result: Result) -> str:
    """Adds a roll's ticks, and gives the journal's sentence for them, if any."""
    fight = draft.one(Fight)
    if not (ticks := fight.ticks_for(roller, result)):
        return ""
    fight = draft.change(fight, ticks=fight.ticks + ticks)
    return f" The clock gains {count(ticks, 'tick')}: {fight.ticks} of {fight.clock}."


def carry_on(draft: Draft) -> None:
    """Follows up fighters who are gone or away and, between turns, moves on to the pass or round that is due."""
    if (before := draft.get(Fight)) is None:
        return
    lists = {name: getattr(before, name) for name in ("hunters", "npcs", "out", "fortified")}
    fight = before.but(**{name: tuple(filter(draft.find_actor, ids)) for name, ids in lists.items()})
    turns = fight.turns.among(fight.members)
    hunter, was = draft.get(Hunter, turns.acting), draft.before.get(Hunter, turns.acting)
    if hunter and was and was.here and not hunter.here:
        turns = turns.ended()
    fight = fight.but(turns=turns, ap=fight.ap if turns.acting else 0)
    news: list[str] = []
    while not fight.turns.acting and not draft.number_of(Waiting) and (step := _next(draft, fight)):
        fight = step[0]
        news.append(step[1])
    if fight != before:
        draft.put(fight)
        for words in filter(None, news):
            draft.say(words, story="", mend=False)


def _next(state: State, fight: Fight) -> tuple[Fight, str] | None:
    done, fresh = not yet_to_act(state, fight), fight.but(turns=Turns())
    if fight.duel:
        other = fresh.but(round="gm" if fight.round == "hunters" else "hunters")
        return (other, "") if done and standing(state, fight, fight.members) else None
    if fight.round == "gm":
        return (fresh.but(round="hunters", ticks=0, pass_number=1), "A new Hunter Round begins.") if done else None
    if fight.full:
        return fresh.but(round="gm"), "The Momentum Clock is full: the GM Round begins."
    if done and fight.turns.acted and standing(state, fight, fight.side):
        number = fight.pass_number + 1
        return fresh.but(pass_number=number), f"Pass {number} begins, and each roll adds ticks."
    return None
