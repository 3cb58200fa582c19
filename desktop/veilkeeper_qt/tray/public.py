"""Which dice the shared screen shows. Only public facts decide, so that no secret can be read from its tray."""

from veilkeeper.campaign import Outcome
from veilkeeper.core.dice import Throw
from veilkeeper.core.journal import Entry
from veilkeeper.core.records import Figure, Waiting
from veilkeeper.core.state import State
from veilkeeper_qt.tray.echo import Echo
from veilkeeper_qt.tray.roller import Roller


def thrown_openly(outcome: Outcome) -> bool:
    """An open roll that ticks a secret clock is a secret step, and to keep its dice back would betray the clock."""
    if not outcome.secret:
        return True
    touched = (record for change in outcome.changes for record in (change.before, change.after))
    if any(isinstance(record, Waiting | Figure) and record.hidden for record in touched):
        return False
    return any(not entry.secret for entry in outcome.entries)


class PublicRoller(Echo):
    def __init__(self, leader: Roller, state: State, newest: list[Entry]) -> None:
        super().__init__(leader)
        self._waiting, self._newest = _open_rolls(state), newest
        self._lay_out(next(iter(self._waiting.values()), None))

    def follow(self, state: State, newest: list[Entry], *, unsettled: bool) -> None:
        """Keeps up with a step, after which `newest` holds the last public entry.

        After an undo, a redo or another writer's step, which are `unsettled`, the last throw may no longer stand.
        """
        waiting = _open_rolls(state)
        fresh = [throw for actor, throw in waiting.items() if throw != self._waiting.get(actor)]
        outdated = unsettled and (waiting, newest) != (self._waiting, self._newest)
        self._waiting, self._newest = waiting, newest
        if fresh:
            self._lay_out(fresh[-1])
        elif outdated and self.throw not in waiting.values():
            self._lay_out(next(iter(waiting.values()), None))

    def attend(self, actor_id: str) -> None:
        """Shows the dice of that actor's waiting roll, if there is one that all may see."""
        if actor_id in self._waiting:
            self._lay_out(self._waiting[actor_id])

    def _lay_out(self, throw: Throw | None) -> None:
        self.place(throw if throw and throw.dice else None)


def _open_rolls(state: State) -> dict[str, Throw]:
    return {
        roll.character: roll.throw
        for roll in state.all(Waiting)
        if not roll.hidden and (actor := state.find_actor(roll.character)) and not actor.hidden
    }
