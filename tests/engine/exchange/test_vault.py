import errno
import io
import json
import random
import re
import unicodedata
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from PIL import Image

from tests.support.pictures import picture
from veilkeeper.campaign import Campaign
from veilkeeper.cli import main
from veilkeeper.core.editing.moves import read_move
from veilkeeper.core.model.journal import Entry
from veilkeeper.core.model.links import Tie
from veilkeeper.core.model.records import Character, Title
from veilkeeper.core.model.state import State
from veilkeeper.exchange.vault import vault_files
from veilkeeper.games import GAMES, game_named
from veilkeeper.story.journal.chronicle import ChronicleScope
from veilkeeper.story.world.people import Person
from veilkeeper.story.world.threads import Thread

LINK = re.compile(r"\[\[(.*?)(?:\|(.*?))?\]\]")


@pytest.fixture
def city(tmp_path):
    with Campaign.create(tmp_path / "city.veil", game_named("darkness-reforged"), sample=True) as campaign:
        yield campaign


def play(campaign, move, **fields):
    return campaign.perform(read_move(campaign.game, {"move": move, **fields}))


def export(campaign, folder, *flags):
    return main(["export", str(campaign.path), str(folder), "--vault", *flags])


def vault(campaign, *flags, name="vault"):
    folder = campaign.path.with_name(name)
    assert export(campaign, folder, *flags) == 0
    files = {each.relative_to(folder).as_posix(): each.read_bytes() for each in folder.rglob("*") if each.is_file()}
    check(files)
    return files


def check(files):
    """Any system can hold the files, each link leads to just one, and nothing else is markup."""
    names = [path.rpartition("/")[2] for path in files]
    assert len({unicodedata.normalize("NFD", name).casefold() for name in names}) == len(names)
    for name in names:
        assert len(name.encode()) < 150
        assert not re.search(
            r'[<>:"\\|?*#^\[\]\x00-\x1f]|^[. ]|^(con|nul|aux|prn|com\d|lpt\d) *\.', name, re.IGNORECASE
        )
    for text in (data.decode() for path, data in files.items() if path.endswith(".md")):
        properties, _, body = text.removeprefix("---\n").partition("\n---\n")
        for line in properties.split("\n"):
            assert "[[" not in line
            if not re.fullmatch(r"[a-z-]+: \d{4}-\d\d-\d\d", line):
                json.loads(line.partition(": ")[2])
        body = re.sub(r"\\.", "x", body)
        for target, _ in LINK.findall(body):
            assert names.count(target) + names.count(f"{target}.md") == 1, target
        assert all(each.endswith((".png", ".jpg")) for each in re.findall(r"!\[\[([^|\]]*)", body))
        page = BeautifulSoup(MarkdownIt().render(LINK.sub("[[x]]", body)), "html.parser")
        assert not page.select("a, img, code, pre, ol, b")


@pytest.mark.parametrize("game", GAMES)
def test_each_chapter_character_person_and_thread_has_a_note(game, tmp_path):
    with Campaign.create(tmp_path / "sample.veil", game_named(game), sample=True) as campaign:
        play(campaign, "add_person", name="Oriel")
        play(campaign, "open_thread", name="Who rang?")
        play(campaign, "note", text="Oriel waited.")
        files, characters = vault(campaign, "--no-mechanics"), campaign.state.all(Character)
    assert {"People/Oriel.md", "Threads/Who rang.md", *(f"Characters/{each.name}.md" for each in characters)} <= {
        *files
    }
    last = max(path for path in files if path.startswith("Chapters/"))
    assert b"[[Oriel]] waited." in files[last]
    assert f"## Appears in\n\n- [[{Path(last).stem}|" in files["People/Oriel.md"].decode()


@pytest.mark.parametrize("flags", [(), ("--no-mechanics",), ("--secrets",)])
def test_a_scene_tells_its_place_and_its_people_but_no_secret_one_and_each_is_tagged_as_what_it_is(city, flags):
    kinds = {"Laundry": "place", "Odo": "npc", "Guild": "faction", "Starch": "npc", "Mole": "npc"}
    for name, kind in kinds.items():
        play(city, "add_person", id=name, name=name, kind=kind, secret=name == "Mole")
    play(city, "begin_scene", title="Starch waits", place="Laundry", present=[*kinds])
    files = vault(city, *flags)
    told = "## Starch waits\n\n> At [[Laundry]]. With [[Odo]] and [[Guild]].\n"
    assert told in files["Chapters/04 Act 2.md"].decode()
    for path, tag in (("Places/Laundry", "place"), ("People/Odo", "person"), ("Factions/Guild", "faction")):
        assert f'tags: ["{tag}"]' in files[f"{path}.md"].decode()


@pytest.mark.parametrize("by_hand", [False, True])
def test_revealing_someone_does_not_give_away_the_scenes_that_they_were_in_unseen(city, by_hand):
    play(city, "add_person", id="mole", name="Mole", secret=True)
    play(city, "begin_scene", title="Before", present=["mole"])
    if by_hand:
        play(city, "set", path=["people", "mole", "secret"], value=False)
    else:
        play(city, "reveal", path=["people", "mole"])
    play(city, "begin_scene", title="After", present=["mole"])
    before, after = vault(city)["Chapters/04 Act 2.md"].decode().split("## Before")[1].split("## After")
    assert "With" not in before and "With [[Mole]]." in after
    assert vault(city, "--secrets", name="gm")["Chapters/04 Act 2.md"].decode().count("With [[Mole]].") == 2


def test_aliases_and_former_names_lead_to_the_note_and_namesakes_have_one_each(city):
    play(city, "add_person", id="one", name="The Stranger", aliases=["Old Coat"])
    play(city, "add_person", id="two", name="ORIEL")
    play(city, "note", text="The Stranger came.\nOld Coat left.")
    play(city, "set", path=["people", "one", "name"], value="Oriel")
    play(city, "add_tie", person="one", label="fears", other="people/two")
    files = vault(city)
    assert b"[[Oriel|The Stranger]] came.  \n[[Oriel|Old Coat]] left." in files["Chapters/04 Act 2.md"]
    assert b'aliases: ["Old Coat"]' in files["People/Oriel.md"]
    assert b"- fears [[ORIEL (2)|ORIEL]]" in files["People/Oriel.md"]
    assert b"# ORIEL" in files["People/ORIEL (2).md"]


def test_every_link_resolves_whatever_the_names():
    chance, game = random.Random(1), game_named("keepers-in-the-dark")
    bits = ["Ann", "ANN", "é", "e\u0301", "ß", "SS", "CON", "nul", "COM1", ".md", ".png", " (2)", "01 ", "雨" * 60]
    bits += [*' ./\\:*?"<|#^[]`%$_!(\n', "[[", "]]", "%%", "==", "---", "<b>", "..", "Untitled", "1. "]

    def name():
        return "".join(chance.choices(bits, k=chance.randint(1, 3))).strip() or "Ann"

    for _ in range(25):
        people = [
            Person(id=f"p{n}", name=name(), aliases=(name(),), ties=(Tie(label=name(), other=f"people/p{n // 2}"),))
            for n in range(12)
        ]
        threads = [Thread(id=f"t{n}", name=name(), latest=name()) for n in range(4)]
        words = [each.name for each in people + threads] + [" ", " ", "!", "(x)", "*", "**", "\n"]
        entries = [
            Entry(id=n, kind="note", text="".join(chance.choices(words, k=12)), marked=n % 2 == 0, chapter=name())
            for n in range(6)
        ]
        state = State(game, [Title(name=name()), *people, *threads])
        files = vault_files(state, entries, ChronicleScope(), lambda _name: None)
        check(files)
        assert sum(not path.startswith("Chapters/") for path in files) == 1 + len(people) + len(threads)


def test_secrets_change_not_one_byte_unless_they_are_asked_for(city):
    play(city, "add_person", id="oriel", name="Oriel")
    play(city, "note", text="Zed was a name on a door.")
    before = vault(city, name="before")
    play(city, "add_person", id="twin", name="Oriel", aliases=["Zed"], notes="Hush1", secret=True)
    play(city, "set_picture", path=["people", "twin"], picture=picture("red"))
    play(city, "add_tie", person="oriel", label="Hush2", other="people/twin")
    play(city, "add_clock", name="Hush3", owner="oriel", secret=True)
    play(city, "open_thread", name="Hush4", secret=True)
    play(city, "set", path=["people", "oriel", "secret_notes"], value="Hush5")
    play(city, "add_handout", name="Hush6", picture=picture("blue"))
    play(city, "add_handout", id="pasted", name="Pasted", picture=picture("green"))
    play(city, "note", text="Hush7 met Dr Halloran.", handouts=["pasted"], secret=True)
    assert vault(city, name="after") == before
    whole = vault(city, "--secrets", name="whole")
    assert set(re.findall(rb"Hush\d", b"".join(whole.values()))) == {b"Hush%d" % n for n in range(1, 8)}
    assert {"Pictures/Oriel.png", "Pictures/Hush6.png", "Pictures/Pasted.png"} <= {*whole}


def test_a_pasted_picture_comes_and_goes_with_its_entry(city):
    play(city, "add_handout", id="map", name="Map", secret=False, picture=picture("green"))
    entry = play(city, "note", text="She drew it.", handouts=["map"]).entries[0]
    files = vault(city)
    assert b"She drew it.\n\n![[Map.png]]" in files["Chapters/04 Act 2.md"]
    assert Image.open(io.BytesIO(files["Pictures/Map.png"])).getpixel((0, 0)) == (0, 128, 0)
    play(city, "leave_out", entry=entry.id, left_out=True)
    assert [path for path in vault(city, name="later") if "Map" in path] == []


def test_only_a_new_or_empty_folder_is_taken(city, tmp_path, capsys):
    (empty := tmp_path / "empty").mkdir()
    assert export(city, empty) == 0
    held = sorted(tmp_path.rglob("*.md"))
    for place, cause in ((empty, "not an empty"), (city.path, "not an empty"), (empty / "a/b", "There is no folder")):
        assert export(city, place) == 1
        assert cause in capsys.readouterr().err
    assert sorted(tmp_path.rglob("*.md")) == held


@pytest.mark.parametrize("existing", [False, True])
@pytest.mark.parametrize("step", ["write_bytes", "rename"])
def test_a_failure_leaves_no_half_vault(city, tmp_path, monkeypatch, capsys, existing, step):
    folder, real, calls = tmp_path / "vault", getattr(Path, step), []

    def failing(path, argument):
        calls.append(path)
        if len(calls) == 3:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, argument)

    if existing:
        folder.mkdir()
    monkeypatch.setattr(Path, step, failing)
    assert export(city, folder) == 1
    assert "could not be written: No space left" in capsys.readouterr().err
    assert (folder.exists(), list(folder.glob("*"))) == (existing, [])
