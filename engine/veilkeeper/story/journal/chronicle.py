"""The journal as a book: chapters of passages, for Markdown and for paper to set."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal, NamedTuple

from veilkeeper.core.model.journal import SCENE, Difference, Entry
from veilkeeper.core.model.public import public_view
from veilkeeper.core.model.records import Character, key_of
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Value
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, shortened
from veilkeeper.story.journal import prose
from veilkeeper.story.journal.narration import Narrator
from veilkeeper.story.world.handouts import Handout
from veilkeeper.story.world.people import PERSON_KINDS, Person
from veilkeeper.story.world.scene import setting
from veilkeeper.story.world.threads import Thread

Voice = Literal["prose", "scene", "aside", "roll", "oracle", "draw", "prompt", "record"]
"""Prose is what the players wrote, and a scene a heading within a chapter. The app's words stand apart from both."""

CAPTIONS: dict[Voice, str] = {
    "roll": "Roll",
    "oracle": "Oracle",
    "draw": "Drawn",
    "prompt": "Stand-in GM",
    "record": "For the record",
}
NOTHING_YET = "Nothing has happened yet."

_VOICES: dict[str, Voice] = {
    "roll": "roll",
    "oracle": "oracle",
    "draw": "draw",
    "prompt": "prompt",
    "chapter": "aside",
    "cast": "aside",
    "thread": "aside",
}
"""By the entry's kind, when the mechanics are told."""
_LONGEST_NOTE = 200
_MOST_JOINED = 6
"""Entries in one paragraph. More would make a wall of text."""


class ChronicleScope(Value):
    mechanics: bool = True
    secrets: bool = False
    own_words: bool = False
    """Keeps only the headings and what the players wrote."""
    first: int | None = None
    last: int | None = None
    """The range of Acts, or of scenes where there are no Acts. None leaves that end open."""


@dataclass(slots=True)
class Passage:
    voice: Voice
    texts: list[str]
    """A line for each. In an aside, each is a paragraph."""
    secret: bool = False
    marked: bool = False
    pictures: tuple[Handout, ...] = ()

    @property
    def caption(self) -> str:
        return " · ".join(filter(None, ("Secret" * self.secret, CAPTIONS.get(self.voice))))

    @property
    def text(self) -> str:
        return ("\n\n" if self.voice == "aside" else "\n").join(self.texts)

    @property
    def runs(self) -> list[prose.Run]:
        return prose.runs(self.text, self.marked)


@dataclass(slots=True)
class Chapter:
    title: str
    aim: str = ""
    passages: list[Passage] = field(default_factory=list)
    about: set[str] = field(default_factory=set)
    """The `reference` of each record that the entries told here are about."""


@dataclass(frozen=True)
class CastLine:
    """Someone's line in the cast, or a thread's."""

    name: str
    about: str
    portrait: str = ""


@dataclass(frozen=True)
class Chronicle:
    title: str
    game: str
    accent: str
    scope: ChronicleScope
    extent: str
    """Such as "Acts 2 to 3". Empty for the whole story."""
    days: tuple[date, ...]
    """The first and the last day of play, if any is known."""
    characters: list[CastLine]
    others: list[CastLine]
    threads: list[CastLine]
    chapters: list[Chapter]

    @property
    def front_lists(self) -> dict[str, list[CastLine]]:
        if self.scope.own_words:
            return {}
        return {"Cast": self.characters, "People and places": self.others, "Threads": self.threads}

    @property
    def pictures(self) -> list[Handout]:
        return [each for chapter in self.chapters for passage in chapter.passages for each in passage.pictures]


class _Section(NamedTuple):
    """A chapter's entries, before any is left out."""

    title: str
    entries: list[Entry]


class Acts:
    """The story's chapters, numbered by their Act. In a story without Acts, each scene counts as one."""

    def __init__(self, state: State, entries: Iterable[Entry]) -> None:
        sections = _sections(entries)
        numbers = [state.game.act_of(each.title) for each in sections]
        self.noun = "Act" if any(numbers) else "scene"
        if not any(numbers):
            counting = iter(range(1, len(sections) + 1))
            numbers = [next(counting) if each.title else None for each in sections]
        self.titles: dict[int, str] = {}
        """By their numbers."""
        self._numbered: list[tuple[int, _Section]] = []
        number = next(filter(None, numbers), 1)  # What comes before the first goes with it.
        for own, section in zip(numbers, sections, strict=True):
            self._numbered.append((number := own or number, section))
            if own:
                self.titles[own] = f"Act {own}" if self.noun == "Act" else f"{own}. {section.title}"

    def chosen(self, scope: ChronicleScope) -> tuple[str, list[_Section]]:
        """The range in words, and its chapters."""
        if scope.first is None and scope.last is None:
            return "", [section for _, section in self._numbered]
        if not self.titles:
            raise Refusal("The story has no Acts or scenes yet, so there is no range to choose.")
        low, high = min(self.titles), max(self.titles)
        first, last = low if scope.first is None else scope.first, high if scope.last is None else scope.last
        if not (within := sorted(number for number in self.titles if first <= number <= last)):
            raise Refusal(f"No {self.noun} is in that range: the story has {self._named(low, high)}.")
        sections = [section for number, section in self._numbered if number in within]
        return "" if len(within) == len(self.titles) else capital(self._named(within[0], within[-1])), sections

    def _named(self, first: int, last: int) -> str:
        return f"{self.noun} {first}" if first == last else f"{self.noun}s {first} to {last}"


def _sections(entries: Iterable[Entry]) -> list[_Section]:
    """In story order. Entries that were undone or mended did not happen."""
    found: list[_Section] = []
    for entry in sorted((each for each in entries if not each.struck), key=lambda each: each.place):
        title = entry.chapter.strip()
        if not found or title != found[-1].title or _names_chapter(entry):
            found.append(_Section(title, []))
        found[-1].entries.append(entry)
    return found


def _names_chapter(entry: Entry) -> bool:
    return entry.kind == SCENE and entry.text.strip() == entry.chapter.strip()


def view_for(state: State, scope: ChronicleScope) -> State:
    return state if scope.secrets else public_view(state)


def chronicle_of(state: State, entries: Iterable[Entry], scope: ChronicleScope) -> Chronicle:
    """`entries` run from the oldest."""
    view = view_for(state, scope)
    extent, sections = Acts(state, entries if scope.secrets else _as_players_knew(entries)).chosen(scope)
    narrator = Narrator(each.name for each in (*view.all(Character), *view.all(Person)))
    chapters, told = [], []
    for title, held in sections:
        kept = [entry for entry in held if not entry.left_out and (scope.secrets or not entry.secret)]
        untitled = _names_chapter(held[0]) and held[0] not in kept[:1]
        chapter = _chapter("" if untitled else title, kept, view, narrator, scope)
        if chapter.passages or chapter.aim:
            chapters.append(chapter)
            told += kept
    for number, chapter in enumerate(chapters):
        chapter.title = chapter.title or ("Interlude" if number else "Opening" if chapters[1:] else "The story")
    told.sort(key=lambda entry: entry.id)
    return Chronicle(
        title=view.name,
        game=state.game.title,
        accent=state.game.accent,
        scope=scope,
        extent=extent,
        days=tuple(day for entry in told[:1] + told[-1:] for day in _day(entry)),
        characters=[CastLine(each.name, summary(each), each.framed) for each in view.all(Character)],
        others=[CastLine(each.name, _known_as(each, view)) for each in view.all(Person)],
        threads=[CastLine(each.name, summary(each)) for each in view.all(Thread)],
        chapters=chapters,
    )


def _as_players_knew(entries: Iterable[Entry]) -> Iterator[Entry]:
    """A scene's title is public even while someone in it is not. Revealing them later must not say that they were."""
    revealed: set[str] = set()
    for entry in sorted(entries, key=lambda each: -each.id):
        revealed.update("/".join(each.path[:2]) for each in entry.differences if _is_revealing(each))
        unseen = entry.kind == SCENE and revealed.intersection(entry.about)
        yield entry.but(about=tuple(each for each in entry.about if each not in unseen)) if unseen else entry


def _is_revealing(difference: Difference) -> bool:
    return difference.path[2:] == ("secret",) and difference.before is True


def _chapter(title: str, entries: Sequence[Entry], view: State, narrator: Narrator, scope: ChronicleScope) -> Chapter:
    chapter, last, joined = Chapter(title), None, 0
    aftermath = [kind for kind, each in view.game.entry_kinds.items() if each.follows_roll]
    narrator.begin_chapter()
    for entry in entries:
        passages = chapter.passages
        opening = entry.kind == "chapter" and not (passages or chapter.aim or entry.secret)
        if entry.kind in ("note", SCENE):
            passages += _written(entry, view, scope)
            last = None
        elif scope.own_words:
            continue
        elif opening and entry.story is not None:  # The heading says that it began, and the story says what for.
            chapter.aim = entry.story
        elif text := (entry.text if scope.mechanics else narrator.tell(entry)).strip():
            voice = _VOICES.get(entry.kind, "record") if scope.mechanics else "aside"
            follows = last is not None and last.secret == entry.secret
            goes_on = (
                follows and last and joined < _MOST_JOINED and _goes_on(passages[-1], last, entry, voice, aftermath)
            )
            if goes_on and voice == "aside":
                passages[-1].texts[-1] += f" {text}"
            elif goes_on or (follows and voice == passages[-1].voice == "aside"):
                passages[-1].texts.append(text)
            else:
                passages.append(Passage(voice, [text], entry.secret))
            last, joined = entry, joined + 1 if goes_on else 1
        else:
            continue
        chapter.about.update(entry.about, [f"{Character.KIND}/{entry.character}"] * bool(entry.character))
    return chapter


def _written(entry: Entry, view: State, scope: ChronicleScope) -> Iterator[Passage]:
    pictures = tuple(found for each in entry.handouts if (found := view.get(Handout, each)) and found.picture)
    if entry.kind == "note" and (entry.text.strip() or pictures):
        yield Passage("prose", [entry.text.strip()], entry.secret, entry.marked, pictures)
    elif entry.text.strip() and not _names_chapter(entry):
        yield Passage("scene", [entry.text], entry.secret)
    about = (view.at(key_of(each)) for each in entry.about if entry.kind == SCENE and not scope.own_words)
    if cast := [each for each in about if isinstance(each, Person) and not each.hidden and each.name not in entry.text]:
        yield Passage("aside", [setting(cast)], entry.secret)


def _goes_on(passage: Passage, last: Entry, entry: Entry, voice: Voice, aftermath: list[str]) -> bool:
    """Whether an entry of the app's belongs with the one before it."""
    if "prompt" in (last.kind, entry.kind):
        return False
    same_actor = entry.character == last.character
    if passage.voice == "roll":
        return same_actor and (entry.kind in aftermath or (voice == "roll" and not entry.rolled))
    if voice != passage.voice:
        return False
    if voice != "aside":
        return True
    same_deed = same_actor and bool(entry.character) and (entry.answers or not entry.rolled)
    return same_deed or entry.kind == last.kind == "cast"


def summary(record: Character | Person | Thread) -> str:
    """A few words on who or what it is."""
    if isinstance(record, Character):
        player = record.player and f"played by {record.player}"
        return " · ".join(filter(None, (record.concept, record.pronouns, player, "retired" * record.retired)))
    if isinstance(record, Thread):
        return ("Closed" if record.closed else "Still open") + ", secret" * record.secret
    kind, stance = PERSON_KINDS[record.kind] * (record.kind != "npc"), record.stance * (record.stance != "neutral")
    return capital(
        ", ".join(filter(None, (kind, stance, "gone" * (record.status == "gone"), "secret" * record.secret)))
    )


def _known_as(person: Person, view: State) -> str:
    opening = shortened(view.notes(person).strip().partition("\n")[0], _LONGEST_NOTE)
    return " · ".join(filter(None, (summary(person), opening)))


def _day(entry: Entry) -> Iterator[date]:
    try:
        yield datetime.fromisoformat(entry.time).astimezone().date()
    except (ValueError, OverflowError, OSError):  # A restored journal may hold any words for a time.
        return
