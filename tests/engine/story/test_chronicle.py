import base64
import io
import random
import re
from contextlib import closing

import pypdfium2
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from PIL import Image
from pypdf import PdfReader

from veilkeeper.campaign import Campaign
from veilkeeper.cli import main
from veilkeeper.core.editing.moves import read_move
from veilkeeper.core.model.journal import Entry
from veilkeeper.core.model.records import Title
from veilkeeper.core.model.state import State
from veilkeeper.exchange.chronicle_markdown import chronicle_markdown
from veilkeeper.exchange.markdown_text import block
from veilkeeper.games import GAMES, game_named
from veilkeeper.paper.documents.chronicle import chronicle_pdf
from veilkeeper.paper.look import STORY
from veilkeeper.paper.options import PrintOptions
from veilkeeper.paper.pieces import leaves
from veilkeeper.paper.text.emphasis import emphasised
from veilkeeper.story.journal import prose
from veilkeeper.story.journal.chronicle import ChronicleScope, chronicle_of
from veilkeeper.story.journal.narration import Narrator

GAME = game_named("darkness-reforged")


@pytest.fixture
def city(tmp_path):
    with Campaign.create(tmp_path / "city.veil", GAME, sample=True) as campaign:
        yield campaign


def play(campaign, move, **fields):
    return campaign.perform(read_move(campaign.game, {"move": move, **fields}))


def markdown(chronicle):
    return chronicle_markdown(chronicle)[0]


def told(campaign, **scope):
    return markdown(chronicle_of(campaign.state, campaign.entries()[::-1], ChronicleScope(**scope)))


def of(*entries, name="City"):
    return chronicle_of(State(GAME, [Title(name=name)]), entries, ChronicleScope())


def retold(entry):
    return Narrator().tell(entry)


def exported(campaign, name, *flags):
    out = campaign.path.with_name(name)
    assert main(["export", str(campaign.path), str(out), *flags]) == 0
    if out.suffix == ".md":
        return out.read_text(encoding="utf-8")
    return " ".join(page.extract_text() for page in PdfReader(out).pages)


def test_acts_are_headings_and_a_roll_shares_its_call_out_with_its_price(city):
    text = told(city)
    assert "## Act 1\n\n*Learn who is emptying the flats on Tallow Street.*\n" in text
    assert re.search(r"> \[!example\] Roll\n> Ikenna Obi rolled .*  \n> Ikenna Obi paid with", text)


def test_without_mechanics_a_roll_says_what_was_tried_and_how_it_went(city):
    text = told(city, mechanics=False)
    assert re.search("by his pulse[,.] [a-zI ]+[.] [A-Za-z ]+: “He looks back and sees what she is.”", text)


@pytest.mark.parametrize(
    ("names", "later"),
    [
        (["Mara Voss", "Ikenna Obi"], "Mara"),
        (["Mara Voss", "Mara Lind"], "Mara Voss"),
        (["Mara Voss", "Mara"], "Mara Voss"),
        (["Father Brandt"], "Father Brandt"),
    ],
)
def test_a_narrator_shortens_a_name_only_where_that_is_clear(names, later):
    who, narrator = names[0], Narrator(names)
    roll = Entry(kind="roll", text="2 dice", story=f"{who} called on Grit for “{who} wins”.")
    assert narrator.tell(roll) == roll.story
    assert narrator.tell(roll) == f"{later} called on Grit for “{who} wins”."
    narrator.begin_chapter()
    assert narrator.tell(roll) == roll.story


@pytest.mark.parametrize("game", GAMES)
def test_no_sample_keeps_a_number_once_the_mechanics_are_gone(game, tmp_path):
    with Campaign.create(tmp_path / "sample.veil", game_named(game), sample=True) as campaign:
        entries = [entry for entry in campaign.entries() if entry.kind not in ("note", "chapter")]
    assert [text for entry in entries if re.search(r"\d", text := retold(entry))] == []
    assert sum(bool(retold(entry)) for entry in entries if entry.kind == "roll") >= 3


def test_an_aim_that_may_not_begin_with_a_verb_is_quoted(city):
    play(city, "bargain", character=city.entries()[2].character, cost=1, effect="Halloran {backs} off")
    assert " for “Halloran {backs} off”" in told(city, mechanics=False)


def test_threads_are_listed_before_the_story(city):
    play(city, "open_thread", id="ward", name="The locked ward")
    play(city, "close_thread", thread="ward")
    assert re.search("## Threads.*The locked ward.{1,9}Closed.*## Act 1", told(city), re.DOTALL)


def test_the_oracle_and_tables_keep_their_answers_and_lose_their_dice(city):
    asked = play(city, "ask_oracle", question="Is the ward locked?", faces=[6, 3]).entries[0]
    drawn = play(city, "draw_from_table", table="app:names").entries[0]
    assert retold(asked) == "Is the ward locked? Yes."
    assert retold(drawn)
    assert not re.search(r"\d", retold(drawn))


@pytest.mark.parametrize("form", [("out.md",), ("out.pdf", "--chronicle")])
def test_secrets_stay_out_unless_asked_for_and_undone_rolls_always(city, form):
    play(city, "note", text="Quillon lied.", secret=True)
    play(city, "add_person", name="Zabriskie", secret=True)
    play(city, "open_thread", name="Who pays Quillon?", secret=True)
    play(city, "throw_dice", count=3)
    play(city, "undo")
    assert not re.search("Quillon|Zabriskie|Threw", exported(city, *form))
    assert set(re.findall("Quillon|Zabriskie|Threw", exported(city, *form, "--secrets"))) == {"Quillon", "Zabriskie"}


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("![[a]] [b](c) #d", r"!\[\[a\]\] \[b\](c) \#d"),
        ("<b>&amp; *a* _b_ `c`", r"&lt;b>\&amp; \*a\* \_b\_ \`c\`"),
        ("%%a%% ==b== $c$ 5% ^d", r"\%\%a\%\% \=\=b\=\= \$c\$ 5% \^d"),
        ("a\n---\n    > b\r1. c", "a  \n\\---  \n\\> b  \n1\\. c"),
        ("see x://y or www.z, a:: b", r"see x\://y or www\.z, a:\: b"),
    ],
)
def test_a_players_words_are_never_markup(typed, written):
    assert markdown(of(Entry(text=typed, kind="note"))).endswith(f"\n\n{written}\n")


def test_a_title_cannot_leave_its_property_or_become_a_link():
    assert markdown(of(name='[[a]]"\n---')).splitlines()[1] == r'title: "[ [a]]\" ---"'


def test_the_contents_and_bookmarks_lead_to_each_chapters_page_and_no_word_is_lost():
    entries = [
        Entry(text=f"Rain{act}x{n} " * 150, kind="note", chapter=f"Night {act}") for act in range(3) for n in range(3)
    ]
    reader = PdfReader(io.BytesIO(chronicle_pdf(of(*entries), PrintOptions(paper="a5"), lambda _name: None)))
    pages = [page.extract_text() for page in reader.pages]
    assert [mark.title for mark in reader.outline] == ["Night 0", "Night 1", "Night 2"]
    for act, mark in enumerate(reader.outline):
        page = reader.get_destination_page_number(mark)
        assert page == next(number for number, text in enumerate(pages) if f"Rain{act}" in text)
        assert re.search(rf"Night {act}\s+{reader.page_labels[page]}\b", pages[1])
    assert "".join(pages).count("Rain") == 9 * 150


def test_a_scene_is_a_chapter_of_its_own_or_a_heading_within_an_act():
    alone, within = (
        of(Entry(text="The vault", kind="scene", chapter=chapter), Entry(text="Rain.", kind="note", chapter=chapter))
        for chapter in ("The vault", "Act 1")
    )
    assert markdown(alone).endswith("*\n\n## The vault\n\nRain.\n")
    assert markdown(within).endswith("## Act 1\n\n### The vault\n\nRain.\n")


def test_any_run_of_entries_makes_a_chronicle():
    chance = random.Random(1)
    kinds = ["note", "scene", "chapter", "roll", "payment", "oracle", "draw", "prompt", "thread", "unheard of"]
    texts = ["", " \n", "A", "A began.", "A began: b.", "\u200b", "雨 שלום\n\nc"]
    entries = [
        Entry(
            text=chance.choice(texts),
            kind=chance.choice(kinds),
            chapter=chapter,
            secret=chance.random() < 0.2,
            time="?",
        )
        for chapter in chance.choices(["", "A", " "], k=80)
        for _ in range(3)
    ]
    last = Entry(text="Finis", kind="note")
    for scope in (ChronicleScope(secrets=True), ChronicleScope(mechanics=False)):
        chronicle = chronicle_of(State(GAME, []), [*entries, last], scope)
        assert markdown(chronicle).endswith("Finis\n")
        pdf = chronicle_pdf(chronicle, PrintOptions(), lambda _name: None)
        assert "Finis" in PdfReader(io.BytesIO(pdf)).pages[-1].extract_text()


def test_an_empty_journal_still_makes_a_booklet():
    pdf = chronicle_pdf(of(), PrintOptions(), lambda _name: None)
    assert "Nothing has happened yet." in PdfReader(io.BytesIO(pdf)).pages[1].extract_text()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("out.pdf --secrets", "--secrets is for the chronicle"),
        ("out.pdf --chronicle --pack", "--pack is not for the chronicle"),
        ("out.pdf --acts 2", "--acts is for the chronicle"),
        ("out.md --acts 7-", "No Act is in that range: the story has Acts 1 to 2."),
        ("out --vault --paper a5", "--paper is for a PDF, not for a vault"),
        ("out --vault --character mara", "--character is not for the chronicle"),
        ("out.csv --own-words", "must end in .md or .pdf"),
        ("out.json --chronicle", "must end in .md or .pdf"),
    ],
)
def test_flags_that_do_not_go_together_are_named(city, capsys, call, cause):
    name, *flags = call.split()
    assert main(["export", str(city.path), str(city.path.with_name(name)), *flags]) == 1
    assert cause in capsys.readouterr().err


def test_people_are_billed_with_the_opening_of_their_notes_and_never_with_secret_ones(city):
    play(city, "add_person", id="ferry", name="The ferryman", notes="Takes no coins.\nNor names.")
    play(city, "set", path=["people", "ferry", "secret_notes"], value="He drowned.")
    play(city, "add_person", name="His wife", notes="Waits below.", secret=True)
    assert "- **The ferryman** — Takes no coins.\n" in (text := told(city))
    assert [words for words in ("Nor names", "He drowned", "Waits below") if words in text] == []


FORMS = pytest.mark.parametrize("form", [("out.md",), ("out.pdf", "--chronicle")])


@pytest.mark.parametrize("game", GAMES)
def test_own_words_are_the_notes_under_their_headings_and_nothing_else(game, tmp_path):
    with Campaign.create(tmp_path / "sample.veil", game_named(game), sample=True) as campaign:
        play(campaign, "ask_oracle", question="Is it locked?")
        play(campaign, "note", text="It was locked.")
        notes = [each.text for each in campaign.entries()[::-1] if each.kind == "note" and not each.secret]
        page = rendered(exported(campaign, "out.md", "--own-words").split("---\n", 2)[2])
        printed = exported(campaign, "out.pdf", "--own-words")
    assert " ".join(each.text for each in page.select("p, li")).split() == " ".join(notes).split()
    assert "It was locked." in printed
    assert "Is it locked?" not in printed


def rendered(text):
    return BeautifulSoup(MarkdownIt().render(text), "html.parser")


def test_in_story_only_every_sentence_of_the_apps_is_set_apart(city):
    page = rendered(told(city, mechanics=False).partition("## Act 1")[2])
    plain = [each.text for each in page.find_all("p", recursive=False) if not each.em]
    assert (
        plain == [each.text for each in city.entries()[::-1] if each.kind == "note" and not each.secret][-len(plain) :]
    )
    assert any("borrow a porter’s keys" in each.text for each in page.select("blockquote"))


@FORMS
def test_a_range_of_acts_has_their_downtimes_and_no_more(city, form):
    play(city, "end_act")
    play(city, "note", text="They slept.")
    first, second, both = (exported(city, *form, "--acts", acts) for acts in ("1", "2-", "1-9"))
    beats = "Mara Voss joined", "Downtime after Act 1", "Smuggle the witness", "Downtime after Act 2"
    found = [[beat in text for beat in beats] for text in (first, second, both)]
    assert found == [[True, True, False, False], [False, False, True, True], [True] * 4]


@pytest.mark.parametrize("game", [each for each in GAMES if each != GAME.id])
def test_without_acts_a_range_counts_scenes_even_namesakes(game, tmp_path):
    with Campaign.create(tmp_path / "new.veil", game_named(game)) as campaign:
        play(campaign, "note", text="Word0")
        for number, title in enumerate(("Road", "Road", "Inn"), 1):
            play(campaign, "begin_scene", title=title)
            play(campaign, "note", text=f"Word{number}")
        found = [re.findall(r"Word(\d)", exported(campaign, "out.md", "--acts", acts)) for acts in ("1", "2", "2-3")]
    assert found == [["0", "1"], ["2"], ["2", "3"]]


@pytest.mark.parametrize("acts", ["two", "3-2", "1,3", ""])
def test_a_range_that_is_none_is_a_wrong_call(city, capsys, acts):
    with pytest.raises(SystemExit, match="2"):
        main(["export", str(city.path), str(city.path.with_name("out.md")), "--acts", acts])
    assert "is not a range" in capsys.readouterr().err


@FORMS
def test_it_follows_the_storys_order_and_skips_what_is_left_out(city, form):
    first, second, third = (play(city, "note", text=f"Word{number}").entries[0].id for number in (1, 2, 3))
    play(city, "note", text="Word4", after=first)
    play(city, "move_entry", entry=first, after=third)
    play(city, "leave_out", entry=second, left_out=True)
    assert re.findall(r"Word(\d)", exported(city, *form)) == ["4", "3", "1"]


def test_bold_and_italic_have_faces_of_their_own_and_unmarked_prose_keeps_its_asterisks(city):
    play(city, "note", text="Qplain *Qitalic* **Qbold** ***Qboth***", marked=True)
    play(city, "note", text="Old *stars* stay")
    assert "Qplain *Qitalic* **Qbold** ***Qboth***\n\nOld \\*stars\\* stay" in exported(city, "out.md")
    assert "Old *stars* stay" in exported(city, "out.pdf", "--own-words")
    faces = {}
    PdfReader(city.path.with_name("out.pdf")).pages[-1].extract_text(
        visitor_text=lambda text, _cm, _tm, font, _size: font and faces.update({text.strip(): font["/BaseFont"]})
    )
    found = [faces[word].partition("-")[2] for word in ("Qplain", "Qitalic", "Qbold", "Qboth")]
    assert found == ["Regular", "Italic", "Bold", "BoldItalic"]


def any_runs(chance, pieces):
    return [
        prose.Run(
            "".join(chance.choices(pieces, k=chance.randint(1, 4))), chance.random() < 0.4, chance.random() < 0.4, 0
        )
        for _ in range(chance.randint(1, 6))
    ]


def test_a_markdown_reader_finds_the_very_letters_and_emphasis_that_were_written():
    chance = random.Random(2)
    pieces = [*"ab  *_`\\[]()<>!#&;“”.,-+=~$©雨\n\u00a0", "1. ", "\n\n", "    ", "&amp;", "<b>"]
    for _ in range(1500):
        runs = any_runs(chance, pieces)
        page = rendered(written := block(runs))
        read = [
            (letter, bool(text.find_parent("strong")), bool(text.find_parent("em")))
            for text in page.strings
            for letter in "".join(text.split())
        ]
        assert read == [(each, run.bold, run.italic) for run in runs for each in "".join(run.text.split())], written
        assert {each.name for each in page.find_all()} <= {"p", "br", "strong", "em"}, written


def test_emphasised_prose_stays_within_its_column_and_loses_no_letter():
    chance = random.Random(3)
    for _ in range(60):
        runs = any_runs(chance, ["rain ", "W" * 30, " ", "\n", "é", "שלום ", "雨雨雨", "fall, "])
        lines = [line for _, _, line in leaves(emphasised(runs, STORY, 120))]
        drawn = "".join(
            run[1] if isinstance(run, tuple) else "".join(each.character for each in run.letters)
            for line in lines
            for run in line.runs
        )
        assert all(line.width < 120.1 for line in lines)
        assert sorted("".join(drawn.split())) == sorted("".join("".join(run.text for run in runs).split()))


@pytest.mark.parametrize("secret", [False, True])
def test_a_picture_stands_in_the_prose_and_is_as_secret_as_it(city, secret):
    Image.new("RGB", (300, 100), "teal").save(file := io.BytesIO(), "PNG")
    play(
        city,
        "add_handout",
        id="map",
        name="The [map]",
        secret=secret,
        picture=base64.b64encode(file.getvalue()).decode(),
    )
    play(city, "note", text="She drew it.", handouts=["map"], secret=secret)
    for flags in ((), ("--secrets",)):
        shown = not secret or bool(flags)
        pictures = rendered(exported(city, "out.md", *flags)).select("img")
        assert [(city.path.parent / each["src"]).read_bytes() for each in pictures] == [file.getvalue()] * shown
        assert city.path.with_name("chronicle-pictures").exists() != secret
        exported(city, "out.pdf", "--own-words", *flags)
        pages = PdfReader(city.path.with_name("out.pdf")).pages
        assert [each.image.size for page in pages for each in page.images] == [(300, 100)] * shown


def test_long_names_and_notes_stay_within_the_margins_of_the_cast(city):
    play(city, "add_person", name="Wide " * 40, notes="Tall " * 60)
    exported(city, "out.pdf", "--chronicle", "--paper", "a5")
    with closing(pypdfium2.PdfDocument(city.path.with_name("out.pdf"))) as document:
        texts = [page.get_textpage() for page in document]
        assert sum(text.get_text_bounded(left=50, right=370).count("Wide") for text in texts) == 2 * 40
        assert [text.get_text_bounded(left=0, right=40) for text in texts] == [""] * len(texts)


def test_story_only_keeps_a_threads_news_and_no_bookkeeping(city):
    play(city, "add_person", name="Zabriskie")
    play(city, "open_thread", id="ward", name="The ward")
    play(city, "advance_thread", thread="ward")
    play(city, "advance_thread", thread="ward", note="A key turned up")
    play(city, "close_thread", thread="ward")
    text = told(city, mechanics=False)
    assert text.endswith("A thread opened: The ward.\n>\n> A key turned up.\n>\n> “The ward” was settled.\n")
    assert "entered the story" not in text
    assert "Zabriskie entered the story" in told(city)
