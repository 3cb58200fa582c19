"""How the crew and a waiting roll stand, in words."""

from veilkeeper.core.fields import Tone
from veilkeeper.core.state import State
from veilkeeper.core.words import count, listed
from veilkeeper.games.keepers_in_the_dark.character import Character
from veilkeeper.games.keepers_in_the_dark.rolls import Unassigned


def overstressed(state: State) -> list[str]:
    return [each.name for each in state.all(Character) if each.here and each.stress_full]


def of_crew(state: State) -> str:
    if full := overstressed(state):
        return f"The stress track is full for {listed(full)}"
    crew = [each for each in state.all(Character) if each.here]
    edges = count(sum(each.edges for each in crew), "edge")
    return f"{len(crew)} on the job, with {edges} in hand" if crew else "Nobody on the job yet"


def verdict(roll: Unassigned) -> tuple[str, str, Tone]:
    if roll.crit:
        return "Crit", "1 edge, clear 1 stress; ask for a bonus", "good"
    return "Your call", "which die goes where?", "plain"
