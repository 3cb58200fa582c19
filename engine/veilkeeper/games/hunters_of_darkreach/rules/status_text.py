"""How a fight stands, and what a test did to it, in a few words."""

from veilkeeper.core.model.state import State
from veilkeeper.core.words import count
from veilkeeper.games.hunters_of_darkreach.rules.character import Hunter
from veilkeeper.games.hunters_of_darkreach.rules.fight import Fight, fighter, standing, yet_to_act


def of_party(state: State) -> str:
    if not (party := [each for each in state.all(Hunter) if each.here]):
        return "Nobody on the trail yet"
    hurt = sum(each.harm > 0 for each in party)
    return f"{count(len(party), 'hunter')} on the trail, {f'{hurt} hurt' if hurt else 'unhurt'}"


def decided(state: State, fight: Fight) -> str:
    """Says so when one side has nobody left. Ending the fight is still the GM's call."""
    if not standing(state, fight, fight.hunters):
        return "Every hunter is out of the fight"
    return "Every foe is out of the fight" if fight.npcs and not standing(state, fight, fight.npcs) else ""


def aftermath(before: State, after: State) -> list[str]:
    earlier, fight = before.get(Fight), after.get(Fight)
    if fight is None or earlier is None:
        return []
    harm = sum(fighter(after, each).harm - fighter(before, each).harm for each in fight.members)
    ticks = fight.ticks - earlier.ticks
    return [words for gain, words in ((harm, f"{harm} harm"), (ticks, count(ticks, "tick"))) if gain > 0]


def next_up(state: State) -> str:
    """Whose turn it is, or comes next. With no fight, how the party stands."""
    if (fight := state.get(Fight)) is None:
        return of_party(state)
    if over := decided(state, fight):
        return over
    if fight.turns.acting:
        return f"{state.actor(fight.turns.acting).name} has {fight.ap} AP left"
    left = yet_to_act(state, fight)
    return f"{state.actor(left[0]).name} goes next" if len(left) == 1 else "Who goes next?"
