import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage, QTextDocumentFragment
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QLabel

from tests.support.windows import choose_file, click, click_pip, drop, named, on_disk, pick, press, settle, type_over
from veilkeeper.core.editing.edit_moves import Remove
from veilkeeper.core.editing.moves import Undo, read_move
from veilkeeper.core.model.records import Npc
from veilkeeper.games import GAMES
from veilkeeper.story.journal.notes import Note
from veilkeeper.story.world.people import AddPerson, AddTie, Person
from veilkeeper.story.world.scene import SetScene
from veilkeeper_qt.story.links.card import HoverCard
from veilkeeper_qt.story.note_box.prose_editor import ProseEditor
from veilkeeper_qt.widgets.keyboard.focus import tab_stops
from veilkeeper_qt.widgets.pips import ClockFace

Key = Qt.Key


@pytest.fixture
def window(open_window):
    window = open_window(sample=False)
    window.session.go("world")
    settle()
    rows = window.workspace.page.list.rows
    QAbstractItemModelTester(rows, QAbstractItemModelTester.FailureReportingMode.Warning, rows)
    return window


@pytest.fixture
def page(window):
    return window.workspace.page


@pytest.fixture
def peopled(window):
    for move in (
        AddPerson(id="lamps", name="Lamplighters", kind="faction"),
        AddPerson(id="depot", name="Tram depot", kind="place"),
        AddPerson(id="agathe", name="Sister Agathe", stance="foe", aliases=("the Nun",), notes="Peels <b>oranges."),
    ):
        window.session.bridge.attempt(move)
    settle()


def add(page, kind, name, *, secret=False):
    click(page, "New…")
    pick(page, "Kind of the new thing", kind)
    named(page, "Keep the new thing secret").setChecked(secret)
    type_over(named(page, "Name of the new thing"), name)
    press(page.window(), Key.Key_Return)


def rows_of(view):
    return [view.model().index(row, 0).data() for row in range(view.model().rowCount())]


def choose_name(page, box, letters):
    type_over(found := named(page, box), letters)
    QTest.keyClick(QGuiApplication.instance().activePopupWidget() or found, Key.Key_Return)
    settle()


def test_a_secret_clock_is_added_ticked_and_revealed(window, page):
    pick(page, "Kind of the new thing", "Clock")
    type_over(named(page, "Segments of the new clock"), "13")
    add(page, "Clock", "The <b>raid", secret=True)
    click_pip(named(page, "The <b>raid", ClockFace), 8)
    click(page, "Tick The <b>raid")
    (clock,) = on_disk(window)["clocks"]
    assert (clock["size"], clock["filled"], clock["secret"]) == (13, 9, True)
    click(page, "Reveal The <b>raid")
    assert not on_disk(window)["clocks"][0]["secret"]


def test_a_thread_is_advanced_closed_reopened_and_revealed(window, page):
    add(page, "Thread", "<b>Who", secret=True)
    type_over(named(page, "News of <b>Who"), "A lead")
    for word in ("Advance", "Close", "Reopen", "Reveal"):
        click(page, f"{word} <b>Who")
    (thread,) = on_disk(window)["threads"]
    assert {"steps": 1, "latest": "A lead", "closed": False, "secret": False}.items() <= thread.items()


def test_a_person_is_edited_in_place_and_shown_to_the_players(window, page, tmp_path):
    add(page, "Person", "Dr Halloran", secret=True)
    type_over(named(page, "Also known as"), "Doc, , the Knife,")
    type_over(named(page, "Secret notes"), "Knows")
    pick(page, "Stance", "Foe")
    pick(page, "Status", "Gone")
    type_over(named(page, "New clock of theirs"), "The cure")
    press(window, Key.Key_Return)
    Image.new("RGB", (9, 9)).save(tmp_path / "face.jpg")
    click(page, "Picture of Dr Halloran")
    choose_file(window, tmp_path / "face.jpg")
    click(page, "Reveal and show (Dr Halloran)")
    saved = on_disk(window)
    (person,), (clock,) = saved["people"], saved["clocks"]
    wanted = {"aliases": ["Doc", "the Knife"], "secret_notes": "Knows", "stance": "foe", "status": "gone"}
    assert wanted.items() <= person.items()
    assert (len(person["portrait"]), person["secret"], saved["showing"]["subject"]) == (32, False, person["id"])
    assert (clock["owner"], clock["secret"]) == (person["id"], True)
    click(page, "Stop showing (Dr Halloran)")
    assert not on_disk(window)["showing"]["subject"]


def test_a_tie_shows_from_both_ends_and_is_followed_and_cut_by_keys(window, page, peopled):
    type_over(named(page, "Label of the new tie"), "leads")
    choose_name(page, "Tie to", "light")
    ties = named(page, "Ties")
    assert rows_of(ties) == ["leads Lamplighters"]
    ties.setFocus()
    press(window, Key.Key_Return)
    ties = named(page, "Ties")
    assert rows_of(ties) == ["Sister Agathe leads Lamplighters"]
    ties.setFocus()
    press(window, Key.Key_Delete)
    assert [each["ties"] for each in on_disk(window)["people"]] == [[], [], []]


def test_the_scene_is_set_from_a_person_and_from_its_own_page(window, page, peopled):
    click(page, "In this scene")
    window.session.show_record(("scene", ""))
    choose_name(page, "Set the place", "dep")
    choose_name(page, "Bring into the scene", "lamp")
    assert on_disk(window)["scene"] == {"place": "depot", "present": ["agathe", "lamps"]}
    present = named(page, "Who is in it")
    QTest.mouseClick(present.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(present.width() - 9, 9))
    assert rows_of(present) == ["Lamplighters"]


def test_the_search_finds_aliases_and_notes_and_offers_to_add_what_it_lacks(window, page, peopled):
    for typed, found in (("nun", "Sister Agathe"), ("tram", "Tram depot"), ("ORANGE", "Sister Agathe")):
        type_over(page.search, typed)
        assert (rows_of(page.list)[1:], named(page, "Name").text()) == ([found], found)
    type_over(page.search, "Wren")
    press(window, Key.Key_Return)
    press(window, Key.Key_Return)
    assert (rows_of(page.list), named(page, "Name").text()) == (["People", "Wren"], "Wren")


def test_typing_is_kept_when_the_arrows_go_on_and_undo_brings_back_what_was_removed(window, page, peopled):
    type_over(named(page, "Name"), "Mother Agathe")
    page.list.setFocus()
    press(window, Key.Key_Down)
    assert (named(page, "Name").text(), on_disk(window)["people"][2]["name"]) == ("Lamplighters", "Mother Agathe")
    window.session.bridge.attempt(Remove(path=("people", "lamps")))
    assert page.details is None
    window.session.bridge.attempt(Undo())
    assert named(page, "Name").text() == "Lamplighters"


def test_an_appearance_leads_to_its_entry(window, page, peopled, qtbot):
    (entry,) = window.session.bridge.attempt(Note(text="I wait for the Nun.")).entries
    qtbot.waitUntil(lambda: rows_of(named(page, "Appears in"))[0] == "I wait for the Nun.")
    named(page, "Appears in").setFocus()
    with qtbot.waitSignal(window.session.entry_wanted) as wanted:
        press(window, Key.Key_Return)
    assert wanted.args == [entry.id]


def test_pictures_become_secret_handouts_by_button_drop_and_paste_and_others_are_refused(window, page, tmp_path):
    for name in ("Map", "Letter"):
        Image.new("RGB", (40, 20)).save(tmp_path / f"{name}.png")
    (tmp_path / "Torn.png").write_text("No picture")
    click(page, "Add a picture…")
    choose_file(window, tmp_path / "Map.png")
    drop(page, tmp_path / "Letter.png")
    refusals = []
    window.session.bridge.refused.connect(refusals.append)
    drop(page, tmp_path / "Torn.png")
    (image := QImage(7, 7, QImage.Format.Format_RGB32)).fill(0)
    QGuiApplication.clipboard().setImage(image)
    page.list.setFocus()
    press(window, Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    QGuiApplication.clipboard().clear()
    type_over(named(page, "Text"), "Come alone.")
    window.session.bridge.settle()
    kept = [(each["name"], each["width"], each["secret"], each["text"]) for each in on_disk(window)["handouts"]]
    assert kept == [("Map", 40, True, ""), ("Letter", 40, True, ""), ("Picture", 7, True, "Come alone.")]
    assert len(refusals) == 1


def test_words_copied_from_a_word_processor_become_a_handout_of_words_and_not_of_their_picture(window, page):
    (data := QMimeData()).setText("Come alone.")
    data.setImageData(QImage(7, 7, QImage.Format.Format_RGB32))
    hands = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    page.dropEvent(QDropEvent(QPointF(), *hands))
    assert [(each["text"], each["width"]) for each in on_disk(window)["handouts"]] == [("Come alone.", 0)]


def test_a_name_made_in_secret_notes_is_secret_on_a_sheet_and_in_the_world(open_window):
    window = open_window()
    for at, key in enumerate((("characters", "mara"), window.session.state.all(Person)[0].key)):
        window.session.show_record(key)
        for box, name in (("Notes", f"Quill{at}"), ("Secret notes", f"Yarrow{at}")):
            type_over(named(window.workspace.page, box, ProseEditor), f"@{name}")
            press(window, Key.Key_Down)
            press(window, Key.Key_Up)
            press(window, Key.Key_Return)
    made = [(each["name"], each["secret"]) for each in on_disk(window)["people"][-4:]]
    assert made == [("Quill0", False), ("Yarrow0", True), ("Quill1", False), ("Yarrow1", True)]


def test_the_gm_keeps_notes_on_the_whole_campaign(window, page):
    window.session.show_record(("gm_notes", ""))
    type_over(named(page, "GM notes"), "The doctor did it.")
    window.session.go("sheet")
    assert on_disk(window)["gm_notes"]["text"] == "The doctor did it."


def test_find_anything_leads_to_a_person_by_an_alias_and_to_a_debt(window, page, peopled):
    debt = {"move": "add", "path": ["debts"], "value": {"note": "A stolen memory"}}
    window.session.bridge.attempt(read_move(window.session.state.game, debt))
    type_over(page.search, "tram")
    for typed, key in (("stolen", "group"), ("the nun", "world")):
        press(window, Key.Key_K, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClicks(window.focusWidget(), typed)
        press(window, Key.Key_Return)
        assert window.workspace.page_key == key
    assert page.list.currentIndex().data() == named(page, "Name").text() == "Sister Agathe"


def test_the_card_tells_of_a_person_and_keeps_their_words_as_text(window, page, peopled):
    for move in (AddTie(person="agathe", label="leads", other="people/lamps"), SetScene(present=("agathe",))):
        window.session.bridge.attempt(move)
    card = HoverCard(window.session, page)
    card.show_for(("people", "agathe"), QRect(window.mapToGlobal(window.rect().bottomRight()), QPoint()), at_once=True)
    *head, about, foot = (
        each.text() for each in sorted(card.findChildren(QLabel), key=lambda each: each.mapTo(card, QPoint()).y())
    )
    assert head == ["Sister Agathe", "Foe", "In this scene"]
    assert QTextDocumentFragment.fromHtml(about).toPlainText() == "Leads Lamplighters. Peels <b>oranges."
    assert foot.startswith("In 2 entries")
    assert window.rect().contains(card.geometry())
    window.session.go("sheet")
    assert not card.isVisible()


@pytest.mark.parametrize("game", GAMES)
def test_every_page_of_a_sample_opens_with_named_controls_and_an_npc_is_tied_to_a_person(open_window, game):
    window = open_window(game)
    session = window.session
    session.bridge.attempt(AddPerson(id="z", name="Zebedee"))
    session.go("world")
    page = window.workspace.page
    for record in {each.KIND: each for each in page.list.rows.items if hasattr(each, "KIND")}.values():
        session.show_record(record.key)
        settle()
        assert page.details.record == record
        assert all(each.accessibleName() or each.text() for each in tab_stops(page))
    for npc in session.state.all(Npc)[:1]:
        session.show_record(npc.key)
        choose_name(page, "Who it is in the story: choose", "zeb")
        session.show_record(("people", "z"))
        assert rows_of(named(page, "Ties")) == [f"has the numbers of {npc.name}"]
