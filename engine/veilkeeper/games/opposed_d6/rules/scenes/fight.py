"""A fight: who is in it, whose turn it is, and what a turn allows."""

from typing import Annotated, Literal

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.editing.waiting import require_nothing_waits
from veilkeeper.core.model.records import Figure
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Id, Range
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count, listed
from veilkeeper.games.opposed_d6.rules.character import Actor, Character, Npc, present
from veilkeeper.games.opposed_d6.rules.scenes.records import ACTIONS, MOVE_METRES, Chase, Fight
from veilkeeper.story.world.turns import Ids, Turns


def under_way(state: State) -> Fight:
    if (fight := state.get(Fight)) is None:
        raise Refusal("No fight is under way: start one first.")
    return fight


def fighters(state: State) -> list[Actor]:
    """All who could take part in a fight."""
    return [*present(state), *state.all(Npc)]


def is_fighting(state: State, actor_id: str) -> bool:
    fight = state.one(Fight)
    return actor_id in fight.members and actor_id not in fight.fled


def within_reach(state: State, actor_id: str) -> list[Actor]:
    """Those in the fight, for someone who is in it, and otherwise everyone."""
    inside = [each for each in fighters(state) if is_fighting(state, each.id)]
    return inside if any(each.id == actor_id for each in inside) else fighters(state)


def out_of(state: State, fight: Fight) -> list[str]:
    """Those whom a round does not wait for. The defeated may still be given a turn."""
    able = {each.id for each in fighters(state) if not each.defeated}
    return [member for member in fight.members if member not in able or member in fight.fled]


def yet_to_act(state: State, fight: Fight) -> list[str]:
    out = out_of(state, fight)
    return fight.turns.yet_to_act(member for member in fight.members if member not in out)


class StartFight(Move):
    members: Ids | None = None
    """Left out, everyone who is here."""
    ends_chase: bool = False
    """Clears away a decided chase, since the fight is what came of it."""

    def apply(self, draft: Draft) -> None:
        if draft.get(Fight):
            raise Refusal("A fight is under way: end it first.")
        wanted = [each.id for each in fighters(draft)] if self.members is None else self.members
        members = tuple(dict.fromkeys(wanted))
        if not (names := [draft.actor(member).name for member in members]):
            raise Refusal("A fight needs someone in it.")
        if self.ends_chase and (chase := draft.get(Chase)) and chase.outcome and not chase.secret:
            draft.remove(chase)
        draft.put(Fight(mark=draft.dice.new_id(), members=members))
        draft.say(f"A fight began, with {listed(names)}.", "fight")


class JoinFight(Move):
    actor: Id

    def apply(self, draft: Draft) -> None:
        fight, actor = under_way(draft), draft.actor(self.actor)
        if is_fighting(draft, actor.id):
            raise Refusal(f"{actor.name} is in the fight already.")
        members = tuple(dict.fromkeys((*fight.members, actor.id)))
        draft.change(fight, members=members, fled=tuple(each for each in fight.fled if each != actor.id))
        draft.say(f"{actor.name} joined the fight.", "fight", actor.id)


class LeaveFight(Move):
    actor: Id

    def apply(self, draft: Draft) -> None:
        actor = _member(draft, self.actor)
        withdraw(draft, actor.id)
        draft.say(f"{actor.name} left the fight.", "fight", actor.id)


def withdraw(draft: Draft, actor_id: str) -> None:
    if is_fighting(draft, actor_id):
        fight = draft.one(Fight)
        turns = fight.turns.ended() if fight.turns.acting == actor_id else fight.turns
        draft.change(fight, fled=(*fight.fled, actor_id), turns=turns)


class EndFight(Move):
    def apply(self, draft: Draft) -> None:
        fight = under_way(draft)
        draft.say(f"The fight ended in round {fight.round}.", "fight", story="The fight ended.")
        draft.remove(fight)


def tidy_fight(draft: Draft) -> None:
    """Follows up those who are gone or away, and begins the next round once nobody is left to act."""
    if (fight := draft.get(Fight)) is None:
        return
    members = tuple(member for member in fight.members if draft.find_actor(member))
    if members != fight.members:
        fled = tuple(each for each in fight.fled if each in members)
        last = fight.last if fight.last in members else ""
        fight = draft.change(fight, members=members, turns=fight.turns.among(members), fled=fled, last=last)
    holder = fight.turns.acting or fight.last
    character, was = draft.get(Character, holder), draft.before.get(Character, holder)
    if character and was and was.here and not character.here:
        fight = draft.change(fight, turns=fight.turns.ended() if fight.turns.acting else fight.turns, last="")
    if fight.turns.acted and not fight.turns.acting and not yet_to_act(draft, fight):
        draft.change(fight, round=fight.round + 1, turns=Turns(), last="")
        draft.say(f"Round {fight.round + 1} began.", "fight", story="", mend=False)


def use_action(draft: Draft, actor_id: str) -> None:
    """Counts something against the turn, if it is that fighter's."""
    if (fight := draft.get(Fight)) and fight.turns.acting == actor_id:
        if not fight.actions:
            raise Refusal(
                f"{draft.actor(actor_id).name} has no action left: a turn is two actions, "
                "or one and a 10 m move, or a 20 m move."
            )
        draft.change(fight, actions=fight.actions - 1)


class BeginTurn(Move):
    """Picking the next to act also ends the turn of whoever picks."""

    actor: Id

    def apply(self, draft: Draft) -> None:
        fight, actor = under_way(draft), _member(draft, self.actor)
        if actor.id == fight.turns.acting:
            raise Refusal(f"It is {actor.name}’s turn already.")
        require_nothing_waits(draft)
        picker = draft.find_actor(fight.turns.acting or fight.last)
        turns = fight.turns.ended() if fight.turns.acting else fight.turns
        if actor.id in turns.acted and not yet_to_act(draft, fight):
            raise Refusal(f"{actor.name} has acted in this round: end the turn, and the GM starts the next.")
        turns = turns.begun(draft, actor, yet_to_act(draft, fight))
        draft.change(fight, turns=turns, actions=ACTIONS, moved=0, helper_acted=False)
        draft.say(f"{picker.name if picker else 'The GM'} gave the turn to {actor.name}.", "fight", actor.id, story="")


class SpendAction(Move):
    """A part of the turn that no roll counts by itself."""

    on: Literal["action", "move", "helper", "free_helper"] = "action"
    """`free_helper` is an order that an ability makes free, or one without risk."""

    def apply(self, draft: Draft) -> None:
        fight = under_way(draft)
        actor, did = _acting(draft, fight), "took an action"
        if self.on == "move":
            draft.change(fight, moved=fight.moved + MOVE_METRES)
            did = f"moved {MOVE_METRES} m{' more' if fight.moved else ''}"
        elif self.on != "action":
            if not (helper := helper_of(draft, actor.id)):
                raise Refusal(f"{actor.name} controls no helper.")
            if fight.helper_acted:
                raise Refusal(f"{helper} has acted: a helper does one main task a round.")
            draft.change(fight, helper_acted=True)
            did = f"gave {helper} an order" + (", which took no action" if self.on == "free_helper" else "")
        if self.on != "free_helper":
            use_action(draft, actor.id)
        draft.say(f"{actor.name} {did}.", "fight", actor.id, story="")


class CorrectActions(Move):
    """Sets by hand how many actions are left of the turn."""

    actions: Annotated[int, Range(0, ACTIONS)]

    def apply(self, draft: Draft) -> None:
        fight = under_way(draft)
        actor, spent = _acting(draft, fight), ACTIONS - self.actions
        moved, ordered = min(fight.moved, spent * MOVE_METRES), fight.helper_acted and spent > 0
        draft.change(fight, actions=self.actions, moved=moved, helper_acted=ordered)
        text = f"{actor.name}’s turn was corrected to {count(self.actions, 'action')} left."
        draft.say(text, "fight", actor.id, story="")


def _member(state: State, actor_id: str) -> Figure:
    under_way(state)
    actor = state.actor(actor_id)
    if not is_fighting(state, actor.id):
        raise Refusal(f"{actor.name} is not in the fight.")
    return actor


def _acting(state: State, fight: Fight) -> Figure:
    if not fight.turns.acting:
        raise Refusal("Nobody is taking a turn.")
    return state.actor(fight.turns.acting)


def helper_of(state: State, actor_id: str) -> str:
    character = state.get(Character, actor_id)
    return character.helper if character else ""


class EndTurn(Move):
    def apply(self, draft: Draft) -> None:
        fight = under_way(draft)
        require_nothing_waits(draft)
        draft.change(fight, turns=fight.turns.ended(), last=fight.turns.acting)
        draft.say(f"{draft.actor(fight.turns.acting).name} ended the turn.", "fight", fight.turns.acting, story="")
