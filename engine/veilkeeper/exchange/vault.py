"""The chronicle as an Obsidian vault: linked notes for the chapters and the world, and the pictures."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from veilkeeper.core.model.journal import Entry
from veilkeeper.core.model.records import Character, GmNotes, Key, Npc, SecretNotes, key_of
from veilkeeper.core.model.state import State
from veilkeeper.exchange.chronicle_markdown import Pictures, chapter_blocks, picture_suffix, title_blocks
from veilkeeper.exchange.files import file_name
from veilkeeper.exchange.markdown_text import block, front_matter, inline, link, quoted
from veilkeeper.story.journal import prose
from veilkeeper.story.journal.chronicle import NOTHING_YET, ChronicleScope, chronicle_of, summary, view_for
from veilkeeper.story.world.clocks import Clock
from veilkeeper.story.world.handouts import Handout
from veilkeeper.story.world.names import known_names
from veilkeeper.story.world.people import Person
from veilkeeper.story.world.threads import Thread

Subject = Character | Person | Thread | Handout
"""What has a note of its own, beside the chapters."""

_PEOPLE = {"npc": "People", "faction": "Factions", "place": "Places"}
_FOLDERS = {Character.KIND: "Characters", Thread.KIND: "Threads", Handout.KIND: "Handouts"}
_UNFIT_FOR_A_LINK = re.compile(r"[#^\[\]`%$]|==|\.(?=\s*(?:md|png|jpg|webp)\W*$)", re.IGNORECASE)
"""A name that ends like a file's would lead to that file."""
_LONGEST_NAME = 60
_PORTRAIT_WIDTH = 240


def vault_files(state: State, entries: Sequence[Entry], scope: ChronicleScope, pictures: Pictures) -> dict[str, bytes]:
    """Every file, by its path in the vault. The first is the note that lists the others."""
    return _Vault(state, entries, scope, pictures).files()


class _Names:
    """No two files share a name on any file system, whatever their folders, so a link needs only the name."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._tried: Counter[str] = Counter()

    def new(self, wanted: str) -> str:
        # Tidying can bare a suffix or a reserved name, so it is done on both sides.
        name = stem = file_name(_UNFIT_FOR_A_LINK.sub(" ", file_name(wanted)[:_LONGEST_NAME]))
        while _folded(name) in self._taken:
            self._tried[stem] += 1
            name = f"{stem} ({self._tried[stem] + 1})"
        self._taken.add(_folded(name))
        return name


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKD", name.upper().casefold())


class _Vault:
    def __init__(self, state: State, entries: Sequence[Entry], scope: ChronicleScope, pictures: Pictures) -> None:
        self._view = view = view_for(state, scope)
        self._chronicle, self._find_picture = chronicle_of(state, entries, scope), pictures
        self._known = known_names(view)
        # A picture that was pasted into prose comes and goes with its entry.
        pasted = {each for entry in entries for each in entry.handouts}
        handouts = [each for each in view.all(Handout) if each.text.strip() or each.id not in pasted]
        self._subjects: list[Subject] = [*view.all(Character), *view.all(Person), *view.all(Thread), *handouts]
        names, self._picture_names = _Names(), _Names()
        self._notes = {each.key: names.new(each.name) for each in self._subjects}
        self._notes |= {npc.key: note for npc in view.all(Npc) if (note := self._notes.get((Person.KIND, npc.person)))}
        self._index = names.new(view.name)
        chapters = self._chronicle.chapters
        digits = len(str(len(chapters)))
        self._chapters = [names.new(f"{n:0{max(digits, 2)}} {each.title}") for n, each in enumerate(chapters, 1)]
        self._chapter_links = [link(note, each.title) for note, each in zip(self._chapters, chapters, strict=True)]
        self._pictures: dict[str, tuple[str, bytes]] = {}
        self._appearances: dict[str, list[str]] = defaultdict(list)
        self._clocks: dict[str, list[Clock]] = defaultdict(list)
        for clock in view.all(Clock):
            self._clocks[clock.owner].append(clock)

    def files(self) -> dict[str, bytes]:
        notes = {self._index: list(self._index_note())}
        notes |= {f"Chapters/{name}": list(self._chapter_note(n)) for n, name in enumerate(self._chapters)}
        notes |= {f"{_folder(each)}/{self._notes[each.key]}": list(self._note(each)) for each in self._subjects}
        files = {f"{path}.md": ("\n\n".join(filter(None, blocks)) + "\n").encode() for path, blocks in notes.items()}
        return files | {f"Pictures/{name}": picture for name, picture in self._pictures.values()}

    def _index_note(self) -> Iterator[str]:
        yield from title_blocks(self._chronicle)
        yield from _section("Chapters", self._chapter_links) if self._chapters else [NOTHING_YET]
        for folder in dict.fromkeys(map(_folder, self._subjects)):
            held = (each for each in self._subjects if _folder(each) == folder)
            yield from _section(folder, (link(self._notes[each.key], each.name) for each in held))
        yield self._secret("GM notes", self._view.one(GmNotes).text)

    def _chapter_note(self, number: int) -> Iterator[str]:
        chapter = self._chronicle.chapters[number]
        named = {note for each in chapter.about if (note := self._notes.get(key_of(each)))}

        def links(text: str) -> list[tuple[int, int, str]]:
            found = self._links(text)
            named.update(note for _, _, note in found)
            return found

        for title in (chapter.title, *(each.text for each in chapter.passages if each.voice == "scene")):
            links(title)
        yield front_matter({"title": chapter.title, "tags": ["chapter"]})
        yield from chapter_blocks(chapter, "#", lambda each, _secret: self._embed(each.picture, each.name), links)
        around = [f"Previous: {each}" for each in self._chapter_links[max(number - 1, 0) : number]]
        around += [f"Next: {each}" for each in self._chapter_links[number + 1 : number + 2]]
        yield "---"
        yield " · ".join([*around, link(self._index, "Contents")])
        for note in named:
            self._appearances[note].append(self._chapter_links[number])

    def _note(self, subject: Subject) -> Iterator[str]:
        yield front_matter(self._properties(subject))
        yield f"# {inline(subject.name)}"
        if isinstance(subject, Handout):
            yield "*Secret*" * subject.hidden
            yield self._embed(subject.picture, subject.name)
            yield self._prose(subject.text, subject.key)
        else:
            yield (about := inline(summary(subject))) and f"*{about}*"
            if isinstance(subject, Thread):
                yield subject.latest.strip() and f"**Latest:** {self._prose(subject.latest, subject.key)}"
            else:
                yield self._embed(subject.portrait, subject.name, f"|{_PORTRAIT_WIDTH}")
            yield self._prose(self._view.notes(subject), subject.key)
            yield self._secret("Secret notes", self._view.notes(subject, SecretNotes))
        if isinstance(subject, Person):
            yield from _section("Ties", self._ties(subject))
            clocks = self._clocks[subject.id]
            yield from _section("Clocks", (f"{inline(each.name)}: {each.filled} of {each.size}" for each in clocks))
        yield from _section("Appears in", self._appearances[self._notes[subject.key]])

    def _properties(self, subject: Subject) -> dict[str, object]:
        aliases = [subject.name] * (subject.name != self._notes[subject.key])
        noun = subject.kind if isinstance(subject, Person) and subject.kind != "npc" else subject.NOUN
        properties: dict[str, object] = {"tags": [noun], "aliases": aliases}
        if isinstance(subject, Person):
            aliases += subject.aliases
            properties |= {"kind": subject.kind, "status": subject.status, "stance": subject.stance}
        elif isinstance(subject, Thread):
            properties["status"] = "closed" if subject.closed else "open"
        if subject.hidden:
            properties["secret"] = True
        return {name: value for name, value in properties.items() if value}

    def _ties(self, person: Person) -> Iterator[str]:
        for tie in person.ties:
            if other := self._view.at(key_of(tie.other)):
                note = self._notes.get(other.key)
                yield f"{inline(tie.label)} {link(note, other.title) if note else inline(other.title)}".strip()

    def _links(self, text: str, own: Key | None = None) -> list[tuple[int, int, str]]:
        """Only a paragraph's first mention of each, or the prose would be more link than story."""
        found: dict[str, tuple[int, int, str]] = {}
        for each in self._known.find(text):
            if each.key != own and (note := self._notes.get(each.key)):
                found.setdefault(note, (each.start, each.end, note))
        return list(found.values())

    def _prose(self, text: str, own: Key | None = None) -> str:
        return block(prose.runs(text.strip(), False), lambda line: self._links(line, own))

    def _secret(self, caption: str, text: str) -> str:
        return text.strip() and quoted(f"[!warning] {caption}\n{self._prose(text)}")

    def _embed(self, stored: str, name: str, size: str = "") -> str:
        if stored and stored not in self._pictures and (picture := self._find_picture(stored)):
            self._pictures[stored] = self._picture_names.new(name) + picture_suffix(picture), picture
        return f"![[{self._pictures[stored][0]}{size}]]" if stored in self._pictures else ""


def _folder(subject: Subject) -> str:
    return _PEOPLE[subject.kind] if isinstance(subject, Person) else _FOLDERS[subject.KIND]


def _section(heading: str, items: Iterable[str]) -> list[str]:
    listed = "\n".join(f"- {each}" for each in items)
    return [f"## {heading}", listed] if listed else []
