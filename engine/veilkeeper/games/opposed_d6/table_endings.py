"""How a roll came out, in the word or two that the shared screen shows large."""

from veilkeeper.core.fields import Tone
from veilkeeper.core.offers import Ended
from veilkeeper.core.state import State
from veilkeeper.core.words import count
from veilkeeper.games.opposed_d6.chase import chase_standing
from veilkeeper.games.opposed_d6.fortune import Fortune
from veilkeeper.games.opposed_d6.investigation import Investigation
from veilkeeper.games.opposed_d6.resistance import Resistance
from veilkeeper.games.opposed_d6.scenes import Chase

_CHASES: dict[str | None, tuple[str, Tone]] = {"caught": ("Caught", "danger"), "escaped": ("Escaped", "good")}
_MORALE: dict[str, tuple[str, Tone]] = {"Breaks": ("Morale breaks", "danger"), "Holds": ("Morale holds", "good")}


def ending(view: State, ended: Ended) -> tuple[str, Tone] | None:
    said = " ".join(entry.text for entry in ended.entries)
    if roll := ended.roll:
        return (roll.result.word, roll.result.tone) if f"’s {roll.noun}: " in said else None
    labels = [die.label for die in ended.throw.dice] if ended.throw else []
    if not labels:
        return None
    if labels[0] in _MORALE:
        return _MORALE[labels[0]]
    # Each of these records outlasts its roll, so it counts only if this step told of it.
    if (chase := view.get(Chase)) and chase_standing(view, chase) in said:
        return _CHASES.get(chase.outcome, (f"{chase.distance} apart", "accent"))
    if (power := view.get(Resistance)) and power.verdict in said:
        return ("Takes hold", "good") if power.user.total > power.target.total else ("Resisted", "danger")
    if (found := view.get(Investigation)) and f"may ask {count(found.questions, 'question')}" in said:
        return count(found.questions, "question"), "accent"
    if (fortune := view.get(Fortune)) and fortune.verdict in said:
        if fortune.chosen[1:]:
            return "A tie", "accent"
        return ("Misfortune", "danger") if fortune.misfortune else ("Fortune", "good")
    return None
