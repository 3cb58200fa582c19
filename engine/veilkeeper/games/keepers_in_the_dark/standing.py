"""How the crew and a roll stand, in words."""

from collections import Counter

from veilkeeper.core.dice import Throw
from veilkeeper.core.fields import Tone
from veilkeeper.core.state import State
from veilkeeper.core.words import capital, count, listed
from veilkeeper.games.keepers_in_the_dark.character import Character, HouseRules
from veilkeeper.games.keepers_in_the_dark.pool import SUCCESS, grade, is_crit, results
from veilkeeper.games.keepers_in_the_dark.rolls import Unassigned, crit_reward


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
    if has_choice(roll):
        return "Your call", "which die goes where?", "plain"
    return fate(roll, roll.proposal)


def has_choice(roll: Unassigned) -> bool:
    """Whether a player who wants every outcome has anything to weigh."""
    return len({grade(face) for face in roll.proposal}) > 1


def fate(roll: Unassigned, faces: tuple[int, ...]) -> tuple[str, str, Tone]:
    """How the roll comes out with these faces on its outcomes."""
    grades = Counter(grade(face) for face in sorted(faces, reverse=True))
    tally = ", ".join(
        count(number, each.word, "successes" if each is SUCCESS else "") for each, number in grades.items()
    )
    if roll.crit:
        return "Crit", tally if len(faces) > 1 else grade(faces[0]).word, "good"
    if len(grades) > 1:
        return "Mixed", tally, "plain"
    (only,) = grades
    return capital(only.name), "for every outcome" if len(faces) > 1 else "", only.tone


def resisted(before: Character, after: Character, throw: Throw, rules: HouseRules) -> tuple[str, str, Tone]:
    if is_crit(throw, rules.ignore_discarded):
        return "Crit", crit_reward(before), "good"
    cost = grade(results(throw)[0].face)
    track = "the track is full" if after.stress_full else f"now {after.stress} of {after.stress_max}"
    return f"{cost.stress} stress", track, cost.tone
