"""The pages of a person, a faction or a place, and of an NPC with numbers."""

from collections.abc import Iterator
from itertools import chain

from PySide6.QtWidgets import QCheckBox

from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.core.model.records import Character, Npc, Record, key_of
from veilkeeper.core.model.state import State
from veilkeeper.core.sheet import fields
from veilkeeper.core.sheet.blocks import Action, Rows
from veilkeeper.story.world.clocks import AddClock, Clock
from veilkeeper.story.world.npcs import npc_actions
from veilkeeper.story.world.people import AddTie, Person, RemoveTie
from veilkeeper.story.world.scene import Scene, SetScene, in_scene
from veilkeeper.story.world.threads import Thread
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.sheet import editors
from veilkeeper_qt.sheet.view import BlocksView
from veilkeeper_qt.story.links.summary import KIND_WORDS, secrecy_tags
from veilkeeper_qt.story.unsent import keep_unsent
from veilkeeper_qt.story.world.details.base import NamedDetails, section
from veilkeeper_qt.story.world.details.short_lists import Link, Links
from veilkeeper_qt.story.world.details.whose import Whose
from veilkeeper_qt.story.world.name_box import NameBox
from veilkeeper_qt.widgets.autosave import Autosave
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.labels import tip
from veilkeeper_qt.widgets.layout import Flow, frame, row


class _Aliases(LineBox):
    def __init__(self, session: Session, person: Person) -> None:
        super().__init__("Also known as…", "fiction", 16, "Also known as")
        self._bridge, self._path = session.bridge, (*person.key, "aliases")
        self.setProperty("look", "inline")
        tip(self, "Other names, with commas between them")
        self._typing = Autosave(self, session.bridge, self._write)
        self.textEdited.connect(self._typing.note_typing)
        self.editingFinished.connect(self._typing.save)

    def show_aliases(self, aliases: tuple[str, ...]) -> None:
        if self._typing.may_show(", ".join(aliases)) and tuple(self._typed()) != aliases:
            self.set_text(", ".join(aliases))

    def _typed(self) -> list[str]:
        return list(dict.fromkeys(filter(None, map(str.strip, self.text().split(",")))))

    def _write(self) -> bool:
        return self._bridge.perform(Set(path=self._path, value=self._typed())) is not None


class PersonDetails(NamedDetails[Person]):
    def __init__(self, session: Session, person: Person) -> None:
        super().__init__(session, person)
        self._present, self._aliases = QCheckBox("In this scene"), _Aliases(session, person)
        self._present.clicked.connect(self._toggle_presence)
        standing = Flow(*(editors.picker(self.model, each, None) for each in self._choices()), self._present, gap=6)
        self._label = LineBox("leads, lives at, owes…", "fiction", 15, "Label of the new tie")
        other = NameBox(session, "Tie to", "whom or what?", self._others, self._tie)
        self._label.returnPressed.connect(other.setFocus)
        self._clocks, self._clock = Links(session, "Their clocks"), LineBox("", "fiction", 15, "New clock of theirs")
        self._clock.setPlaceholderText("What are they working towards? Enter starts a clock.")
        self._clock.returnPressed.connect(self._add_clock)
        keep_unsent(session, f"Clock of {person.id}", self._clock)
        self.arrange(
            frame(standing),
            self.notes("What is known of them. Names become links."),
            section("Clocks", self._clocks, self._clock),
            subtitle=(self._aliases,),
            tying=row((self._label, 1), (other, 1), gap=6),
        )

    def own_fields(self) -> list[fields.Field]:
        return [*super().own_fields(), *self._choices()]

    def tag_words(self) -> list[str]:
        """Its pickers tell the rest."""
        return secrecy_tags(self.session.state, self.record)

    def links(self) -> Iterator[Link]:
        state, person = self.session.state, self.record
        for tie in person.ties:
            if other := state.at(key_of(tie.other)):
                yield Link(other, RemoveTie(person=person.id, label=tie.label, other=tie.other), tie.label)
        yield from super().links()
        for npc in state.all(Npc):
            if npc.person == person.id:
                yield Link(npc, Set(path=(*npc.key, "person"), value=""), "has the numbers of")

    def follow(self, person: Person, /) -> None:
        super().follow(person)
        state = self.session.state
        self._present.setChecked(person in in_scene(state))
        self._aliases.show_aliases(person.aliases)
        self._clocks.show_links(
            Link(each, Set(path=(*each.key, "owner"), value=""), after=f"{each.filled} of {each.size}")
            for each in state.all(Clock)
            if each.owner == person.id
        )

    def _choices(self) -> list[fields.Choice]:
        return [
            fields.choice(self.spot("kind"), "Kind", KIND_WORDS),
            fields.choice(self.spot("stance"), "Stance"),
            fields.choice(self.spot("status"), "Status"),
        ]

    def _toggle_presence(self) -> None:
        scene, me = self.session.state.one(Scene), self.record.id
        if me in scene.present:
            move = SetScene(present=tuple(each for each in scene.present if each != me))
        elif me == scene.place or self.record.kind == "place":
            move = SetScene(place="" if me == scene.place else me)
        else:
            move = SetScene(present=(*scene.present, me))
        if not self.session.bridge.perform(move):
            self.follow(self.record)

    def _others(self) -> Iterator[Record]:
        state = self.session.state
        records = chain(state.all(Person), state.all(Character), state.all(Npc), state.all(Thread))
        return (each for each in records if each is not self.record)

    def _tie(self, other: Record) -> bool:
        tied = self.session.bridge.perform(
            AddTie(person=self.record.id, label=self._label.text(), other=other.reference)
        )
        if tied:
            self._label.setText("")
        return tied is not None

    def _add_clock(self) -> None:
        name, person = self._clock.text().strip(), self.record
        if name and self.session.bridge.perform(AddClock(name=name, owner=person.id, secret=person.secret)):
            self._clock.setText("")


class NpcDetails(NamedDetails[Npc]):
    MAY_BE_SHOWN = False

    def __init__(self, session: Session, npc: Npc) -> None:
        super().__init__(session, npc)
        self._whose = Whose(session, "person", "Who it is in the story", "Tie it to a person or a faction…")
        self.arrange(BlocksView(session, self._numbers), self.notes("How it looks, and how it fights."), self._whose)

    def secrecy_actions(self) -> list[Action]:
        return list(npc_actions(self.record))

    def follow(self, npc: Npc, /) -> None:
        super().follow(npc)
        self._whose.follow(npc)

    def _numbers(self, state: State) -> Rows:
        npc = state.get(Npc, self.record.id)
        return state.game.npc_rows(state, npc) if npc else ()
