"""Where the story stands, in words."""

from veilkeeper.core.model.state import State
from veilkeeper.core.words import capital, count, shortened
from veilkeeper.games.darkness_reforged.rules.character import Character
from veilkeeper.games.darkness_reforged.rules.records import Debt, Downtime, TableOfChanges
from veilkeeper.story.journal.narration import first_names
from veilkeeper.story.world.people import Person


def actions_left(state: State) -> int:
    """Of those who are here: nobody waits for a character who is away."""
    return state.derived(_actions_left, Downtime, Character)


def _actions_left(state: State) -> int:
    downtime = state.one(Downtime)
    return sum(downtime.left_to(each.id) for each in state.all(Character) if each.here)


def of_downtime(state: State) -> str:
    downtime, news = state.one(Downtime), f"{count(actions_left(state), 'action')} left"
    if downtime.changes_rolled:
        news = "Reactive Act next" if downtime.reactive else "over"
    return f"Round {downtime.round} · {news}"


def of_change(state: State) -> str:
    """The name of what ended this Downtime round."""
    downtime = state.one(Downtime)
    if entry := state.one(TableOfChanges).entry(downtime.entry):
        return entry.title
    return "Debts Come Due" if state.get(Debt, downtime.debt_due) else "No Change this round"


def familiar(state: State, character: Character) -> str:
    """Their first name, unless it could be taken for someone else's."""
    first = character.name.partition(" ")[0]
    public = (*state.all(Character), *(each for each in state.all(Person) if not each.hidden))
    return first_names({each.name for each in public if first in each.name}).get(character.name, character.name)


def debt_in_brief(debt: Debt, most: int = 60) -> str:
    note = debt.public_note.strip()
    return shortened(f"{capital(debt.title)}, severity {debt.severity}{note and ': '}{note}", most)
