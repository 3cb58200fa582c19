"""Seats with no window, and a viewer's hands for their offers."""

from veilkeeper.core.editing.moves import play
from veilkeeper.core.play.forms import SECRET
from veilkeeper.seats.seats import Seats
from veilkeeper.store.step import Outcome


class _Rules:
    """A `Table` as the seats' source. Dice rest at once."""

    undo_step, redo_step = "no history", None

    def __init__(self, table):
        self._table, self.seats = table, None

    @property
    def shown(self):
        return self._table.state

    def attempt(self, move):
        table = self._table
        draft = table.take_up(play(table.state, move, table.dice, table.journal.get))
        outcome = Outcome(changes=tuple(draft.changes()), entries=tuple(draft.entries), secret=draft.secret)
        self.seats.follow(outcome)
        return outcome.but(throw=draft.throw)

    def entries(self, entry_filter, before, most):
        newest = reversed(self._table.journal.values())
        return [entry for entry in newest if not (entry_filter.public and entry.secret)][:most]

    def settle(self):
        pass


def seats_at(table):
    source = _Rules(table)
    source.seats = Seats(source)
    return source.seats


def random_value(asked, chance):
    if asked.kind == "faces":
        return "".join(chance.choices("123456", k=asked.high))
    options = {
        "choice": [value for value, _ in asked.options],
        "flag": [True, False],
        "text": ["In the rain"],
        "number": [asked.low, min(asked.high, asked.low + 2), asked.default, asked.high],
    }
    return chance.choice(options[asked.kind])


def fill_at_random(seat, actor, key, chance):
    """Sets a few of a form's inputs, and never makes it secret."""
    for _ in range(chance.randint(0, 3)):
        inputs = [each for each in seat.form(actor, key).inputs.values() if not each.closed and each.key != SECRET]
        if not inputs:
            return
        asked = chance.choice(inputs)
        if asked.kind != "button":
            seat.fill(actor, key, {asked.key: random_value(asked, chance)})
        elif not hasattr(asked.then, "apply"):
            seat.take(actor, key, button=asked.key)
