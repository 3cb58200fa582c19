"""Encounters: NPCs grouped ahead of time, for a fight that starts with one click."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from veilkeeper.core import limits
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.edit_moves import Remove
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.records import Npc, Record
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Id, RequiredName
from veilkeeper.core.play.forms import GM_ONLY, Form, FormBuilder
from veilkeeper.core.play.offers import Offer
from veilkeeper.core.sheet.blocks import Action, Line, Lines, Rows, from_collection, keeping
from veilkeeper.core.words import listed, shortened
from veilkeeper.story.world.npcs import DuplicateNpc, RestNpcs
from veilkeeper.story.world.turns import Ids

_TOPIC = "collection#encounters"


class Encounter(Record):
    KIND, NOUN = "encounters", "encounter"
    LINKS: ClassVar[dict[str, str]] = {"npcs": Npc.KIND}
    name: RequiredName
    npcs: Ids = ()


class SaveEncounter(Move):
    """Replaces the one with that id, or else adds it."""

    id: Id = ""
    name: RequiredName
    npcs: Ids = ()

    def apply(self, draft: Draft) -> None:
        draft.put(Encounter(id=self.id, name=self.name, npcs=tuple(dict.fromkeys(self.npcs))))
        draft.label = "Save an encounter"


MOVES = SaveEncounter, DuplicateNpc, RestNpcs
"""For a game that has NPCs."""


def encounter_offers(state: State, start: Callable[[tuple[str, ...]], Move]) -> Offer:
    """`start` gives the move that begins a fight between the party and those NPCs."""
    offers, offer = [], partial(Offer, seats=GM_ONLY, topic=_TOPIC)
    for each in state.all(Encounter):
        empty = "" if each.npcs else "It has no NPCs."
        change = Form(partial(_ask, state, each), "Save", "Change the encounter")
        offers += [
            offer(f"encounter/{each.id}", each.name, "Start this fight.", start(each.npcs), empty, page="fight"),
            offer(f"change_encounter/{each.id}", f"Change {shortened(each.name)}", "", change, section="Prepare"),
        ]
    new = Form(partial(_ask, state, Encounter(name="")), "Save", intro="Tick its NPCs. The players are not told of it.")
    closed = "" if state.number_of(Npc) else "Add its NPCs first."
    offers.append(offer("new_encounter", "New encounter", "", new, closed, section="Prepare"))
    return offer("encounters", "Encounters", "Fights that you have prepared.", tuple(offers), place="aside")


def encounter_rows(state: State) -> Rows:
    lines = tuple(
        Line(
            key=each.id,
            label=each.name,
            note=listed(state.actor(npc).name for npc in each.npcs) or "It has no NPCs.",
            actions=(
                Action(label="Start", offer=f"encounter/{each.id}"),
                Action(label="Change…", offer=f"change_encounter/{each.id}", place="menu"),
                Action(label="Rest its NPCs fully", move=RestNpcs(npcs=each.npcs), place="menu"),
                keeping(each.key),
                Action(label="Remove", move=Remove(path=each.key), place="menu"),
            ),
        )
        for each in state.all(Encounter)
    )
    actions = Action(label="+ New encounter…", offer="new_encounter"), from_collection((Encounter.KIND,))
    hint = "Group some NPCs ahead of time, and their fight starts with one click."
    return ((Lines(key="encounters", title="Encounters", hint=hint, lines=lines, actions=actions),),)


def _ask(state: State, encounter: Encounter, form: FormBuilder) -> SaveEncounter:
    name = form.text("name", "Name", encounter.name, limits.NAME, hint="The ambush at the ford")
    form.require("" if name else "An encounter needs a name.")
    form.group = "NPCs"
    npcs = form.ticks("npcs", ((each.id, shortened(each.name, 26)) for each in state.all(Npc)), encounter.npcs)
    return SaveEncounter(id=encounter.id, name=name, npcs=npcs)
