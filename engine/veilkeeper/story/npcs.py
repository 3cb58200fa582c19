"""NPCs, in the games that give them numbers."""

from veilkeeper.core.documents import plain, put_document
from veilkeeper.core.draft import Draft
from veilkeeper.core.moves import Move
from veilkeeper.core.records import Npc
from veilkeeper.core.values import Id, Json, RequiredName


class AddNpc(Move):
    """A game's own `AddNpc` extends this with the fields that its NPCs start with."""

    id: Id = ""
    name: RequiredName
    notes: str = ""

    def document(self) -> Json:
        document: Json = plain(self)
        return document

    def apply(self, draft: Draft) -> None:
        npc = put_document(draft, draft.game.kinds[Npc.KIND], self.document(), new=True)
        # The players hear of an NPC when it enters play, not when the GM prepares it.
        draft.say(f"{npc.title} was added as an NPC.", "cast", story="", secret=True)
