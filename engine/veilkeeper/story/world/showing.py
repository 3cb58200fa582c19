"""Letting the players see a clock, a person or a handout: revealing it, or putting it up on the shared screen."""

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.edit_moves import Steps, drop_adrift
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.records import Framing, Key, Npc, Single
from veilkeeper.core.model.values import Id
from veilkeeper.core.refusal import Refusal
from veilkeeper.story.world.clocks import Clock
from veilkeeper.story.world.handouts import Handout
from veilkeeper.story.world.people import Person


class Showing(Single):
    """The clock, person or handout that is put up large on the shared screen."""

    KIND, NOUN, BY_HAND = "showing", "shared screen", False
    SHOWN = ("kind", "subject", "framing")
    kind: Id = ""
    subject: Id = ""
    framing: Framing | None = None
    """The part of a handout's picture that the GM has zoomed to."""

    @property
    def points_at(self) -> Key | None:
        return (self.kind, self.subject) if self.kind else None


class Backdrop(Single):
    """The handout whose picture stands behind everything on the shared screen."""

    KIND, NOUN, BY_HAND = "backdrop", "backdrop", False
    SHOWN = ("handout",)
    handout: Id = ""

    @property
    def points_at(self) -> Key | None:
        return (Handout.KIND, self.handout) if self.handout else None


class SetBackdrop(Move):
    """Reveals a secret handout. Without one, takes the backdrop away."""

    handout: Id = ""

    def apply(self, draft: Draft) -> None:
        draft.label = "Change the backdrop"
        if not self.handout:
            draft.remove(Backdrop())
            return
        if not (handout := draft.need(Handout, self.handout)).picture:
            raise Refusal(f"{handout.name} has no picture, so it cannot be the backdrop.")
        drop_adrift(draft)
        draft.change(handout, secret=False)
        draft.put(Backdrop(handout=handout.id))
        if draft.one(Showing).points_at == handout.key:
            draft.remove(Showing())


class ZoomHandout(Move):
    """Without a `framing`, shows it whole again."""

    framing: Framing | None = None

    def apply(self, draft: Draft) -> None:
        if (showing := draft.one(Showing)).kind != Handout.KIND:
            raise Refusal("Show a handout to the players first.")
        draft.change(showing, framing=self.framing)
        draft.label, draft.typing = "Zoom the handout", (Showing.KIND, "framing")


class Reveal(Move):
    """Lets the players see a secret clock, person or handout, or meet an NPC."""

    path: Steps

    def apply(self, draft: Draft) -> None:
        record = Spot.find(draft, self.path).value
        if not isinstance(record, Clock | Person | Handout | Npc):
            raise Refusal("Only a clock, a person, a handout or an NPC can be revealed.")
        if not record.hidden:
            raise Refusal(f"The players know of {record.name} already.")
        if isinstance(record, Npc):
            draft.change(record, met=True)
            draft.say(f"{record.name} entered the story.", "cast")
            return
        drop_adrift(draft)
        draft.change(record, secret=False)
        if isinstance(record, Clock):
            text = f"The clock “{record.name}” came to light, at {record.filled} of {record.size}."
            draft.say(text, "clock", story=f"Something came to light: “{record.name}”.")
        elif isinstance(record, Handout):
            draft.say(f"The handout “{record.name}” was revealed.", "cast")
        else:
            draft.say(f"{record.name} came to light.", "cast")


class PutUp(Move):
    """Puts a clock, a person or a handout up large, revealing a secret one. Without a path, takes it down."""

    path: Steps = ()

    def apply(self, draft: Draft) -> None:
        if not self.path:
            showing = draft.one(Showing)
            if showing.points_at is None:
                raise Refusal("Nothing is being shown to the players.")
            draft.label = "Stop showing"
            draft.remove(showing)
            return
        record = Spot.find(draft, self.path).value
        if not isinstance(record, Clock | Person | Handout):
            raise Refusal("Only a clock, a person or a handout can be shown on the shared screen.")
        if record.secret:
            Reveal(path=self.path).apply(draft)
        draft.label = f"Show {record.name} to the players"
        draft.put(Showing(kind=record.KIND, subject=record.id))
