import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QImage, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tests.support.windows import click, drop, press, settle, type_over
from veilkeeper.campaign import Campaign
from veilkeeper.core import limits
from veilkeeper.core.model.journal import EntryFilter
from veilkeeper.games import game_named
from veilkeeper.story.world.handouts import Handout
from veilkeeper.story.world.people import AddPerson, Person
from veilkeeper.story.world.scene import in_scene
from veilkeeper_qt.session.bridge import Bridge
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.links.card import HoverCard
from veilkeeper_qt.story.note_box.box import NoteBox
from veilkeeper_qt.story.unsent import keep_unsent
from veilkeeper_qt.widgets.editors import TextBox
from veilkeeper_qt.widgets.layout import column
from veilkeeper_qt.widgets.pictures import PictureDialog, Pictures, PictureView

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
PEOPLE = (
    AddPerson(id="agathe", name="Sister Agathe", aliases=("Abbess",)),
    AddPerson(id="wren", name="Wren"),
    AddPerson(id="depot", name="Tram depot", kind="place"),
)


@pytest.fixture
def session(qtbot, tmp_path):
    qtbot.addWidget(window := QWidget())
    bridge = Bridge(Campaign.create(tmp_path / "solo.veil", game_named("darkness-reforged"), moves=PEOPLE), window)
    bridge.animated = False
    yield Session(bridge, window)
    bridge.close()


@pytest.fixture
def notes(session):
    notes = NoteBox(session, "Write", roomy=True)
    session.window.setLayout(column(None, notes))
    session.window.resize(700, 600)
    session.window.show()
    session.window.activateWindow()
    notes.box.setFocus()
    settle()
    return notes


def keys(box, *strokes):
    for stroke in strokes:
        if isinstance(stroke, str):
            QTest.keyClicks(box, stroke)
        else:
            press(box.window(), *(stroke if isinstance(stroke, tuple) else (stroke,)))


def styled(box, test):
    text = box.text().encode("utf-16-le")
    spans = (each for each in box.document().firstBlock().layout().formats() if test(each.format))
    return [text[2 * each.start : 2 * (each.start + each.length)].decode("utf-16-le") for each in spans]


def newest(session):
    return session.bridge.entries(EntryFilter(), most=1)[0]


def paste(box, **content):
    data = QMimeData()
    for kind, value in content.items():
        getattr(data, f"set{kind}")(value)
    box.insertFromMimeData(data)


def red():
    image = QImage(60, 30, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    return image


def test_the_usual_keys_begin_and_end_bold_and_italic(session, notes):
    bold, italic = (Key.Key_B, CTRL), (Key.Key_I, CTRL)
    keys(notes.box, "A ", bold, "loud ", bold, "and ", italic, "soft", italic, ".")
    assert styled(notes.box, lambda style: style.font().bold()) == ["loud"]
    assert styled(notes.box, lambda style: style.fontItalic()) == ["soft"]
    keys(notes.box, Key.Key_Return)
    assert (newest(session).text, newest(session).marked) == ("A **loud** and *soft*.", True)
    notes.box.set_text("🌧 rain")
    notes.box.selectAll()
    for stroke, text in ((bold, "**🌧 rain**"), (italic, "***🌧 rain***"), (bold, "*🌧 rain*"), (italic, "🌧 rain")):
        keys(notes.box, stroke)
        assert notes.box.text() == text


def test_the_window_leaves_those_keys_to_the_box(open_window):
    window = open_window()
    window.workspace.write()
    keys(box := window.focusWidget(), (Key.Key_I, CTRL), (Key.Key_B, CTRL), "so")
    assert box.text() == "***so***"


def test_names_are_links_as_they_are_typed_or_become_known(qtbot, session, notes):
    notes.box.set_text("🌧 *Wren* 🌧 told the Abbess of Voss")
    session.bridge.perform(AddPerson(name="Voss"))
    assert styled(notes.box, lambda style: style.anchorHref()) == ["Wren", "Abbess", "Voss"]
    cursor = QTextCursor(notes.box.document())
    cursor.setPosition(6)
    QTest.mouseMove(notes.box.viewport(), point := notes.box.cursorRect(cursor).center())
    qtbot.waitUntil(lambda: any(card.isVisible() for card in session.window.findChildren(HoverCard)))
    with qtbot.waitSignal(session.record_wanted) as wanted:
        QTest.mouseClick(notes.box.viewport(), Qt.MouseButton.LeftButton, CTRL, point)
    assert tuple(wanted.args[0]) == ("people", "wren")


def test_an_at_sign_completes_a_name_or_makes_it(session, notes):
    keys(notes.box, "@aga", Key.Key_Tab, " waits at @Low Bridge", Key.Key_Down, Key.Key_Return, ". ")
    notes.secret.setChecked(True)
    keys(notes.box, "@Mole", Key.Key_Return, " and @Nobody", Key.Key_Escape)
    assert notes.box.text() == "Sister Agathe waits at Low Bridge. Mole and @Nobody"
    made = [(each.name, each.kind, each.secret) for each in session.state.all(Person)[len(PEOPLE) :]]
    assert made == [("Low Bridge", "place", False), ("Mole", "npc", True)]


@pytest.mark.parametrize("prose", ["wren@post.example", "Meet @ noon", "@Wren, come here"])
def test_any_other_at_sign_is_prose(session, notes, prose):
    keys(notes.box, prose, Key.Key_Return)
    assert newest(session).text == prose


def test_rich_text_comes_in_as_plain_words(notes):
    paste(notes.box, Html="<h1>One <img src='x.png'></h1>")
    paste(notes.box, Html="<b>two</b>", Text="two", ImageData=red())
    assert (notes.box.text().split(), notes.box.attached.ids()) == (["One", "two"], ())


def test_a_pasted_picture_is_secret_until_its_note_is_sent_and_opens_large(qtbot, session, notes):
    paste(notes.box, ImageData=red())
    paste(notes.box, ImageData=red())
    click(notes, "Take out picture 1")
    assert [each.secret for each in session.state.all(Handout)] == [True]
    notes.box.setFocus()
    keys(notes.box, Key.Key_Return)
    (handout,) = session.state.all(Handout)
    assert (newest(session).handouts, handout.secret, notes.box.attached.ids()) == ((handout.id,), False, ())
    (dialog := PictureDialog(session, handout)).open()
    qtbot.waitUntil(lambda: Pictures.of(session).scaled(handout, 60) is not None)
    seen = dialog.findChild(PictureView).grab().toImage()
    assert seen.pixelColor(seen.rect().center()).name() == "#ff0000"
    dialog.close()


def test_a_dropped_file_that_is_no_picture_or_too_large_gets_a_sentence(session, notes, tmp_path):
    reasons = []
    session.bridge.refused.connect(lambda refusal: reasons.append(refusal.reason))
    keys(notes.box, "Keep me")
    (tmp_path / "words.png").write_text("words")
    (tmp_path / "huge.png").write_bytes(bytes(limits.PICTURE_BYTES + 1))
    red().save(str(tmp_path / "red.png"))
    for name in ("words.png", "huge.png", "red.png"):
        drop(notes.box.viewport(), tmp_path / name)
    assert ["not a PNG" in reasons[0], "20 MB" in reasons[1]] == [True, True]
    assert (notes.box.text(), len(notes.box.attached.ids())) == ("Keep me", 1)


def test_every_box_shows_one_draft_and_it_outlives_the_program(session, notes):
    small = NoteBox(session, "Write a note")
    keys(notes.box, "Half a", (Key.Key_Return, Qt.KeyboardModifier.ShiftModifier), "thouh", Key.Key_Backspace)
    paste(notes.box, ImageData=red())
    small.secret.setChecked(True)
    later = NoteBox(Session(session.bridge, session.window), "Write")
    for each in (notes, small, later):
        assert (each.box.text(), each.secret.isChecked(), len(each.box.attached.ids())) == ("Half a\nthou", True, 1)
    keys(notes.box, Key.Key_Return)
    for each in (small, NoteBox(Session(session.bridge, session.window), "Write")):
        assert (each.box.text(), each.box.attached.ids()) == ("", ())


def test_words_left_in_the_last_releases_two_boxes_come_back_once(session):
    for name in ("Write a note", "Write in the journal"):
        keep_unsent(session, name, box := TextBox())
        box.set_text(name)
    for _ in range(2):
        notes = NoteBox(Session(session.bridge, session.window), "Write")
        assert notes.box.text() == "Write a note\nWrite in the journal"


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("# Wren at the tram depot; Abbess", "Wren at the tram depot"),
        ("# At four; Tram depot, with Wren and Sister Agathe", "At four"),
        ("# Wren hides; the Abbess searches the Tram depot", "Wren hides; the Abbess searches the Tram depot"),
    ],
)
def test_the_names_in_a_scenes_line_say_where_it_is_and_who_is_there(session, notes, line, title):
    type_over(notes.box, line)
    assert notes.help.text().startswith("At Tram depot. With Wren and Sister Agathe.")
    keys(notes.box, Key.Key_Return)
    assert (newest(session).text, [each.id for each in in_scene(session.state)]) == (title, ["depot", "wren", "agathe"])


def test_the_hints_type_their_marks_and_a_scene_is_tested_for_a_twist(session, notes):
    click(notes, "Begin a scene")
    click(notes, "Complete a name, or make a new one")
    keys(notes.box, "tra", Key.Key_Return, (Key.Key_Return, CTRL))
    test, scene = session.bridge.entries(EntryFilter(), most=2)
    assert (scene.text, test.kind, test.rolled) == ("Tram depot", "oracle", True)


def test_a_slash_rolls_free_dice(session, notes):
    keys(notes.box, "/2d6 4 2", Key.Key_Return)
    assert [die.face for die in session.bridge.roller.throw.dice] == [4, 2]
