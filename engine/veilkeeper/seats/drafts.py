"""Forms that are being filled in. They belong to the table and not to a screen, and are no part of history."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from veilkeeper.core.play.forms import COMMON, FormState, Values

Slot = tuple[str, str]
"""An actor's id, and `ROLL`, `ANSWER` or the key of any other offer."""
ROLL, ANSWER = "(roll)", "(answer)"


@dataclass(frozen=True)
class FormDraft:
    occasion: str = ""
    """It holds only while its slot's occasion, such as the turn or the waiting roll, is this one."""
    offer: str = ""
    values: Values = field(default_factory=dict)
    kept: frozenset[str] = frozenset()
    """The keys of the values that outlast the move."""
    begun: bool = False
    """Whether anything has been picked or set since the last move."""
    tables_defaults: Values = field(default_factory=dict)
    """Where the table set a roll up and the GM's own defaults would differ, as with a target that it has not met."""

    def edited(self, offer: str, values: Values, forgotten: Iterable[str] = ()) -> Self:
        gone = {*values, *forgotten}
        older = {key: value for key, value in self.values.items() if key not in gone}
        return replace(self, offer=offer, values={**older, **values}, begun=True)

    def remembering(self, form: FormState) -> Self:
        """With the form's `keep` inputs as they stand, though nobody set them."""
        kept = {key: each.value for key, each in form.inputs.items() if each.keep}
        rows = {key for key in self.values if any(each.startswith(f"{key}.") for each in kept)}
        return replace(self, values={**self.values, **kept}, kept=self.kept | set(kept) | rows)

    def cleared(self) -> Self:
        return replace(self, values={key: self.values[key] for key in self.values if key in self.kept}, begun=False)


class Drafts:
    """A slot has one draft for everyone. While that is secret the GM has it alone, and the others have a blank one."""

    def __init__(self) -> None:
        self._open: dict[Slot, FormDraft] = {}
        self._private: dict[Slot, FormDraft] = {}
        self._common: dict[str, object] = {}
        self.readied: str | None = None
        """The actor whose next roll is being set up in the open."""

    def get(self, slot: Slot, occasion: str, *, gm: bool) -> FormDraft:
        draft = (self._private.get(slot) if gm else None) or self._open.get(slot) or FormDraft(occasion)
        if draft.occasion != occasion:
            draft = replace(draft.cleared(), occasion=occasion, offer="")
        if gm and draft.begun and draft.tables_defaults and self.readied == slot[0]:
            draft = replace(draft, values={**draft.tables_defaults, **draft.values})
        return replace(draft, values={**self._common, **draft.values}) if self._common else draft

    def expire(self, occasion_of: Callable[[str], str]) -> None:
        """Begins afresh each roll whose actor's occasion has passed, since the same one may come again."""
        for drafts in (self._open, self._private):
            for (actor, name), draft in drafts.items():
                if name == ROLL and draft.occasion != (occasion := occasion_of(actor)):
                    drafts[actor, name] = replace(draft.cleared(), occasion=occasion, offer="")

    def is_private(self, slot: Slot) -> bool:
        return slot in self._private

    def put_open(self, slot: Slot, draft: FormDraft, *, gm: bool) -> None:
        own = {key: value for key, value in draft.values.items() if not key.startswith(COMMON)}
        self._common |= {key: value for key, value in draft.values.items() if key not in own}
        self._open[slot] = replace(draft, values=own)
        if (private := self._private.get(slot)) and (gm or not private.begun):
            del self._private[slot]
        if slot[1] == ROLL and (draft.begun or self.readied == slot[0]):
            self.readied = slot[0] if draft.begun else None

    def put_private(self, slot: Slot, draft: FormDraft) -> None:
        """What the GM had set in the open goes too. After that, the others' draft is their own."""
        if slot not in self._private and slot in self._open:
            self.put_open(slot, self._open[slot].cleared(), gm=True)
        self._private[slot] = draft
