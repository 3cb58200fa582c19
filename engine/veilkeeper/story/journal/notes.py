"""The player's own words in the journal: notes, scenes, and changing what was written."""

from collections.abc import Iterable
from typing import Annotated

from veilkeeper.core import limits
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.edit_moves import wipes
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.journal import SCENE, Entry
from veilkeeper.core.model.pictures import Handout
from veilkeeper.core.model.reading import quoted
from veilkeeper.core.model.records import Character
from veilkeeper.core.model.values import Id, Length, RequiredName
from veilkeeper.core.refusal import FieldError, Refusal
from veilkeeper.story.journal.rewording import RewordEntry
from veilkeeper.story.world.scene import in_scene, put_scene


class Note(Move):
    """It stands last, or `after` the entry with that id (0: first of all). With pictures it needs no words."""

    text: Annotated[str, Length(limits.TEXT)]
    secret: bool = False
    character: Id = ""
    after: int | None = None
    marked: bool = False
    handouts: tuple[Id, ...] = ()

    def apply(self, draft: Draft) -> None:
        if not (self.text.strip() or self.handouts):
            raise FieldError("text", "cannot be empty")
        if self.character:
            draft.need(Character, self.character)
        _stand_after(draft, self.after)
        _require_handouts(draft, self.handouts)
        draft.say(self.text, "note", self.character, secret=self.secret)
        draft.entries[-1] = draft.entries[-1].but(marked=self.marked, handouts=self.handouts)


def is_written(entry: Entry) -> bool:
    """Whether the words are the player's to change. What the app wrote is mended instead, and stays on record."""
    return entry.kind in ("note", SCENE) and not entry.struck


class BeginScene(Move):
    """An entry of the kind `scene`, whose text is the title. It names the chapter wherever the game names none."""

    title: RequiredName
    place: Id = ""
    present: tuple[Id, ...] = ()

    def apply(self, draft: Draft) -> None:
        put_scene(draft, self.place, self.present)
        for person in in_scene(draft):
            draft.mention(person)
        draft.say(_title(self.title), SCENE)


class EditEntry(Move):
    """Changes a note, or a scene's title. What is left out stays as it is."""

    entry: int
    text: Annotated[str, Length(limits.TEXT)] | None = None
    secret: bool | None = None
    character: Id | None = None
    marked: bool | None = None
    handouts: tuple[Id, ...] | None = None
    typing: bool = False
    """Whether it is one of an editor's many savings, which undo takes back together."""

    def apply(self, draft: Draft) -> None:
        entry = _written(draft, self.entry)
        text = entry.text if self.text is None else self.text
        secret = entry.secret if self.secret is None else self.secret
        character = entry.character if self.character is None else self.character
        marked = entry.marked if self.marked is None else self.marked
        handouts = entry.handouts if self.handouts is None else self.handouts
        if not (text.strip() or handouts):
            raise Refusal("An entry needs some words. Remove it if you want none.")
        if entry.kind == SCENE:
            if secret or character:
                raise Refusal("A scene’s title is for everyone, so it is never secret or one character’s.")
            if handouts:
                raise Refusal("A scene’s title holds no pictures. Put them in a note.")
            text, marked = _title(text), False
        if character and character != entry.character:
            draft.need(Character, character)
        edited = entry.but(text=text, secret=secret, character=character, marked=marked, handouts=handouts)
        if self.typing and handouts == entry.handouts:
            draft.typing, draft.wipes = ("journal", str(entry.id)), wipes(entry.text, text)
        if edited != entry:
            _require_handouts(draft, (each for each in handouts if each not in entry.handouts))
            draft.amended.append((entry, edited))


class MoveEntry(Move):
    """Puts a note or a scene's title `after` the entry with that id, or with 0 first of all."""

    entry: int
    after: int

    def apply(self, draft: Draft) -> None:
        entry = _written(draft, self.entry)
        if self.after != entry.id:
            _stand_after(draft, self.after)
            draft.amend(entry)


class LeaveOut(Move):
    """Keeps any entry out of the chronicle, or lets it in again."""

    entry: int
    left_out: bool = True

    def apply(self, draft: Draft) -> None:
        if (entry := draft.entry(self.entry)).left_out != self.left_out:
            draft.label = "Leave out of the chronicle" if self.left_out else "Put back in the chronicle"
            draft.amend(entry, left_out=self.left_out)


class RemoveEntry(Move):
    """Takes out a note, or a scene's title. What happened in the scene stays."""

    entry: int

    def apply(self, draft: Draft) -> None:
        entry = _written(draft, self.entry)
        draft.secret = entry.secret
        draft.erased.append(entry)


def _written(draft: Draft, entry_id: int) -> Entry:
    entry = draft.entry_in_force(entry_id)
    if not is_written(entry):
        raise Refusal("Only notes and scenes can be rewritten, moved or removed. Correct this entry instead.")
    return entry


def _stand_after(draft: Draft, entry_id: int | None) -> None:
    draft.after = entry_id and draft.entry(entry_id).id


def _require_handouts(draft: Draft, ids: Iterable[str]) -> None:
    # Not with `need`: a picture is secret until it is used, and an entry about it would turn secret too.
    for each in ids:
        if draft.get(Handout, each) is None:
            raise Refusal(f"There is no handout {quoted(each)}.")


def _title(text: str) -> str:
    title = " ".join(text.split())
    if len(title) > limits.NAME:
        raise Refusal(f"A scene’s title has at most {limits.NAME} characters.")
    return title


MOVES = (Note, BeginScene, EditEntry, MoveEntry, RewordEntry, LeaveOut, RemoveEntry)
