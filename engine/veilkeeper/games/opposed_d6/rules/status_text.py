"""How the party, a fight and a fighter stand, in a few words."""

from veilkeeper.core.model.state import State
from veilkeeper.core.words import capital, count, listed
from veilkeeper.games.opposed_d6.rules.character import CONDITIONS, Actor, Character, present
from veilkeeper.games.opposed_d6.rules.scenes.fight import out_of, yet_to_act
from veilkeeper.games.opposed_d6.rules.scenes.records import Fight


def of_party(state: State) -> str:
    if not (party := present(state)):
        return "Nobody has set out yet"
    if fallen := [each.name for each in party if each.defeated]:
        return f"{listed(fallen)} {'are' if fallen[1:] else 'is'} defeated"
    hurt = sum(each.hit_points.spent > 0 for each in party)
    return f"{count(len(party), 'hero', 'heroes')} on the road, {f'{hurt} hurt' if hurt else 'unhurt'}"


def of_fight(state: State, fight: Fight) -> str:
    """Whose turn or whose pick it is."""
    if fight.turns.acting:
        left = count(fight.actions, "action") if fight.actions else "no action"
        return f"{state.actor(fight.turns.acting).name} has {left} left"
    if last := state.find_actor(fight.last):
        return f"{last.name} picks who is next"
    return "The GM picks whoever is in most danger"


def order_remark(state: State, fight: Fight) -> str:
    if not fight.turns.acting:
        return f"{of_fight(state, fight)}."
    return "Picking who is next ends this turn." if yet_to_act(state, fight) else "This is the round’s last turn."


def decided(state: State, fight: Fight) -> str:
    """Says so when one side has nobody left. Ending the fight is still the GM's call."""
    out, party = set(out_of(state, fight)), {each for each in fight.members if state.get(Character, each)}
    for side, noun in ((party, "character"), (set(fight.members) - party, "foe")):
        if side and side <= out:
            return f"Every {noun} is out of the fight"
    return ""


def plight(actor: Actor) -> str:
    return "Defeated" if actor.defeated else "−1 on all rolls" if actor.penalty else ""


def troubles(actor: Actor) -> list[str]:
    points = ((capital(each), actor.conditions.of(each)) for each in CONDITIONS)
    return [*(f"{name} {number}" for name, number in points if number), *["−1 on rolls"] * bool(actor.penalty)]
