"""The story of a roll whose result has been taken, without its dice."""

from veilkeeper.core.words import listed
from veilkeeper.games.opposed_d6 import outcomes
from veilkeeper.games.opposed_d6.outcomes import Result
from veilkeeper.games.opposed_d6.waiting import Roll

_TASKS = {
    outcomes.BENEFIT: "managed it, and more besides",
    outcomes.SUCCESS: "managed it",
    outcomes.PART: "got there, but at a cost",
    outcomes.FAILURE: "failed",
    outcomes.WORSE: "failed, and made things worse",
}
_BLOWS = {outcomes.CRITICAL: "dealt {} a terrible blow", outcomes.HIT: "hit {}", outcomes.GLANCING: "grazed {}"}
_COURSES = {1: "grew worse", 0: "lingered", -1: "eased"}


def of_result(name: str, roll: Roll, blows: list[tuple[str, Result]]) -> str:
    """`blows` are an attack's targets, each with what the blow came to."""
    if roll.kind == "attack":
        struck = [_BLOWS.get(result, "missed {}").format(target) for target, result in blows]
        return f"{name} {listed(struck)}." if struck else ""
    if roll.kind == "task":
        return f"{name} {_TASKS[roll.result]}."
    if roll.kind == "course_check":
        return f"{name}’s {roll.condition} {_COURSES[roll.points]}."
    return f"{name} {'could not hold' if roll.points else 'held'} out against {roll.condition}."
