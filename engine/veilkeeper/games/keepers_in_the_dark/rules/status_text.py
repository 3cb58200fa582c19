"""How the crew and a roll stand, in words."""

from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.state import State
from veilkeeper.core.words import count, listed
from veilkeeper.games.keepers_in_the_dark.rules.character import Character
from veilkeeper.games.keepers_in_the_dark.rules.pool import grade
from veilkeeper.games.keepers_in_the_dark.rules.rolls import Unassigned


def overstressed(state: State) -> list[str]:
    return [each.name for each in state.all(Character) if each.here and each.stress_full]


def of_crew(state: State) -> str:
    if full := overstressed(state):
        return f"The stress track is full for {listed(full)}"
    crew = [each for each in state.all(Character) if each.here]
    edges = count(held, "edge") if (held := sum(each.edges for each in crew)) else "no edges"
    return f"{len(crew)} in the crew, with {edges} in hand" if crew else "Nobody in the crew yet"


def verdict(roll: Unassigned) -> Verdict:
    if roll.crit and roll.verdict(roll.proposal).tone == "good":
        return Verdict(word="Crit", detail="1 edge, clear 1 stress; ask for a bonus", tone="good")
    if has_choice(roll):
        return Verdict(word="Your call", detail="which die goes where?")
    return roll.verdict(roll.proposal)


def has_choice(roll: Unassigned) -> bool:
    """Whether a player who wants every outcome has anything to weigh."""
    return len({grade(face) for face in roll.proposal}) > 1
