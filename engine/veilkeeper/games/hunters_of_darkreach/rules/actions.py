"""The actions of a turn: their AP, their targets, and what each does once its result is known."""

from typing import Literal, NamedTuple

from veilkeeper.core import limits
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Counter, Id, Name, Value
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import fresh_id
from veilkeeper.games.hunters_of_darkreach.rules.character import Status
from veilkeeper.games.hunters_of_darkreach.rules.fight import Fight, Fighter, current, fighter, health, standing
from veilkeeper.games.hunters_of_darkreach.rules.results import Result
from veilkeeper.story.world.npcs import tells_numbers

ActionId = Literal["move", "interact", "attack", "pin", "fortify", "hide", "aid", "tend", "end_status", "sentence"]
MOST_HARM = 999


class ActionRule(NamedTuple):
    title: str
    ap: int
    """For a Sentence, what it costs unless it says otherwise."""
    told: str
    hint: str
    trait: str = ""
    """The trait that it always tests, if any."""


ACTIONS: dict[ActionId, ActionRule] = {
    "move": ActionRule("Move", 1, "moved", "Up to short range"),
    "interact": ActionRule("Interact", 1, "used an item", "With an item"),
    "attack": ActionRule("Attack", 2, "attacked", "A Martial test", "martial"),
    "pin": ActionRule("Pin", 2, "grappled", "Pin or Knock Prone: a Body test", "body"),
    "fortify": ActionRule("Fortify", 2, "fortified", "Brace for Defy Danger"),
    "hide": ActionRule("Hide", 2, "hid", "Get out of sight"),
    "aid": ActionRule("Aid", 2, "aided", "An ally at close range"),
    "tend": ActionRule("Tend", 2, "tended", "An ally at close range heals 1 harm"),
    "end_status": ActionRule("End a Status", 3, "saw to", "On yourself, or an ally at close range"),
    "sentence": ActionRule("Sentence", 2, "used", "Of your Bloodline or Path"),
}
UNAIMED = ("move", "interact", "fortify", "hide")
AT_CLOSE_RANGE = ("aid", "tend", "end_status")


class Deed(Value):
    """An action with its defaults filled in."""

    SHOWN = ("action", "target", "harm", "status")
    action: ActionId
    target: Id = ""
    harm: Counter | None = None
    status: Name = ""


class Effect(NamedTuple):
    """What a deed did, if anything: a sentence to add to an entry's text, and one for its story."""

    text: str = ""
    story: str = ""


def targets(state: State, actor_id: str, action: ActionId) -> list[str]:
    """Whom the action is usually aimed at. A move that names no target takes the first."""
    fight = current(state)
    own, other = (fight.hunters, fight.npcs) if actor_id in fight.hunters else (fight.npcs, fight.hunters)
    allies = [each for each in own if each != actor_id]
    if action in ("attack", "pin"):
        return standing(state, fight, other)
    if action == "sentence":
        return ["", *fight.members]
    if action == "end_status":
        return [actor_id, *allies]
    return allies if action in AT_CLOSE_RANGE else []


def glancing_harm(attacker: Fighter) -> int:
    return 2 + attacker.tier


def require_harm(deed: Deed) -> int:
    if deed.harm is None:
        raise Refusal("This attack deals the harm that the table enters, or a weapon’s: enter its harm.")
    return deed.harm


def carry_out(draft: Draft, actor: Fighter, deed: Deed, result: Result | None) -> Effect:
    if result == "failure":
        return Effect()
    if deed.action == "fortify" and (fight := draft.get(Fight)):
        draft.change(fight, fortified=tuple(dict.fromkeys((*fight.fortified, actor.id))))
    if draft.find_actor(deed.target) is None:
        return Effect()
    target = fighter(draft, deed.target)
    if deed.action == "attack" and result == "mixed":
        wound = _wound(draft, target, glancing_harm(actor))
        return Effect(f" A Glancing Blow:{wound.text}", f" The blow only grazed {target.name}.")
    if deed.action == "attack" or (deed.action == "sentence" and deed.harm):
        return _wound(draft, target, require_harm(deed))
    if deed.action == "tend" and target.harm:
        draft.change(target, harm=target.harm - 1)
        left = f" ({target.harm - 1} left)" if tells_numbers(target) else ""
        return Effect(f" {target.name} heals 1 harm{left}.", f" {target.name} was the better for it.")
    if deed.action == "pin" and deed.status:
        if deed.status not in (each.name for each in target.statuses) and len(target.statuses) < limits.ROWS:
            status = Status(id=fresh_id(deed.status, [each.id for each in target.statuses]), name=deed.status)
            draft.change(target, statuses=(*target.statuses, status))
        return Effect(f" {target.name} is {deed.status}.", f" {target.name} was {deed.status}.")
    if deed.action == "end_status" and (ended := next((s for s in target.statuses if s.id == deed.status), None)):
        draft.change(target, statuses=tuple(each for each in target.statuses if each is not ended))
        return Effect(f" {target.name} is no longer {ended.title}.", f" {target.name} was no longer {ended.title}.")
    return Effect()


def _wound(draft: Draft, target: Fighter, harm: int) -> Effect:
    hurt = draft.change(target, harm=min(target.harm + harm, MOST_HARM))
    limit = ", which reaches the limit" if hurt.at_limit else ""
    story = f" {hurt.name} was {health(hurt) if harm else 'unhurt'}."
    now = f" ({hurt.harm} in all){limit}" if tells_numbers(hurt) else f", and is {health(hurt)}"
    return Effect(f" {hurt.name} takes {harm} harm{now}.", story)
