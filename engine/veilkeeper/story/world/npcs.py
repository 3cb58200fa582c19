"""NPCs, in the games that give them numbers."""

import re
from collections.abc import Collection
from itertools import count, islice
from typing import Annotated, Any

from veilkeeper.core import limits
from veilkeeper.core.editing.documents import plain, put_document, record_json
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.core.editing.moves import Move, read_move
from veilkeeper.core.model.records import Figure, Npc
from veilkeeper.core.model.values import Id, Json, Range, RequiredName
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.sheet.blocks import Action, keeping
from veilkeeper.story.world.showing import Reveal
from veilkeeper.story.world.turns import Ids

MOST_AT_ONCE = 12


class AddNpc(Move):
    """A game's own `AddNpc` extends this with the fields that its NPCs start with."""

    id: Id = ""
    name: RequiredName
    notes: str = ""
    person: Id = ""
    number: Annotated[int | None, Range(1, MOST_AT_ONCE)] = None
    """How many that are alike. With it, namesakes are numbered, or no list of targets could tell them apart."""
    joins: bool = False
    """Whether they enter the fight that is under way, by the game's `join_fight`."""

    def document(self) -> Json:
        return {field: value for field, value in plain(self).items() if field not in ("number", "joins")}

    def apply(self, draft: Draft) -> None:
        names = _told_apart(self.name, self.number, {each.name for each in draft.all(Npc)})
        for name in names:
            npc = put_document(draft, draft.game.kinds[Npc.KIND], self.but(name=name).document(), new=True)
            if self.joins:
                read_move(draft.game, {"move": "join_fight", "actor": npc.id}).apply(draft)
            else:
                draft.say(f"{npc.title} was added as an NPC.", "cast", story="")
        draft.label = f"Add {len(names)} NPCs" if names[1:] else "Add an NPC"


class DuplicateNpc(Move):
    """The copy is rested, and the players have yet to meet it."""

    npc: Id

    def apply(self, draft: Draft) -> None:
        add_copy(draft, record_json(draft, draft.need(Npc, self.npc).rested()))
        draft.label = "Duplicate an NPC"


def add_copy(draft: Draft, document: Json) -> Npc:
    """Under a new id, and a name that no other has."""
    kind: Any = draft.game.kinds[Npc.KIND]
    taken = {each.name for each in draft.all(Npc)}
    npc: Npc = put_document(draft, kind, document | {"id": "", "met": False, "person": ""})
    if npc.name in taken:
        stem = re.sub(r" \d+$", "", npc.name)[: limits.NAME - 5]
        npc = draft.change(npc, name=_told_apart(stem, 1, taken | {stem})[0])
    draft.say(f"{npc.title} was added as an NPC.", "cast", story="")
    return npc


class RestNpcs(Move):
    """Takes away all that fights have done to them."""

    npcs: Ids

    def apply(self, draft: Draft) -> None:
        if not (worn := [npc for each in self.npcs if (npc := draft.need(Npc, each)) != npc.rested()]):
            raise Refusal("Nobody needs to rest: there is no harm to recover from.")
        for npc in worn:
            draft.put(npc.rested())
            draft.say(f"{npc.name} has recovered fully.", "cast", story="")
        draft.label = "Rest NPCs"


def tells_numbers(actor: Figure) -> bool:
    """Whether the players may hear its numbers. If not, they hear only how it is doing."""
    return not actor.untold


def npc_actions(npc: Npc) -> tuple[Action, ...]:
    """For the menu of an NPC's page."""
    meet = Action(label="Mark as met", move=Reveal(path=npc.key), place="menu")
    hide = Action(label="Make secret", move=Set(path=(*npc.key, "met"), value=False), place="menu")
    numbers = Action(
        label="Hide its numbers from the players" if npc.numbers_shown else "Show its numbers to the players",
        move=Set(path=(*npc.key, "numbers_shown"), value=not npc.numbers_shown),
        place="menu",
    )
    return (
        hide if npc.met else meet,
        numbers,
        Action(label="Duplicate", move=DuplicateNpc(npc=npc.id), place="menu"),
        Action(label="Rest fully", move=RestNpcs(npcs=(npc.id,)), place="menu"),
        keeping(npc.key),
    )


def _told_apart(name: str, wanted: int | None, taken: Collection[str]) -> list[str]:
    if wanted is None or (wanted == 1 and name not in taken and f"{name} 1" not in taken):
        return [name]
    numbered = (f"{name} {number}" for number in count(1 + (name in taken)))
    return list(islice((each for each in numbered if each not in taken), wanted))
