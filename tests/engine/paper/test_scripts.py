"""Names and notes in any script print, and can be searched for."""

import io
import shutil
import struct
import unicodedata

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas

import veilkeeper_data
from tests.engine.paper.subjects import state_with
from veilkeeper.paper.documents.sheets import sheets_pdf
from veilkeeper.paper.look import HEADING, NAME, STORY
from veilkeeper.paper.options import PrintOptions
from veilkeeper.paper.text import fonts
from veilkeeper.paper.text.direction import reads_leftward, spans
from veilkeeper.paper.text.lettering import draw_words
from veilkeeper.paper.text.measuring import describe_missing, first_font, paragraph, words, wrap

ARABIC, HEBREW = "ليلى عبد السلام", "שרה בת אברהם"
NAMES = ["Żółć Łęcka", "Ωμέγα", "Жанна", "Nguyễn Thị", "山田さくら", "张伟龙", "김민준", ARABIC, HEBREW, "a<b & c"]
BUNDLED = veilkeeper_data.FOLDER / "fonts"


@pytest.fixture(autouse=True)
def system(tmp_path, monkeypatch):
    """The system's font folder, empty at first, so that no test leans on this computer's."""
    monkeypatch.setattr(fonts, "system_folders", lambda: (tmp_path,))
    fonts.fallback.cache_clear()
    yield tmp_path
    fonts.fallback.cache_clear()


@pytest.fixture
def no_bundled_hebrew(monkeypatch):
    monkeypatch.setitem(fonts._FALLBACKS, "story", ("NotoNaskhArabic-Regular",))


def printed(fillable=False, **character):
    warnings, state = [], state_with({"id": "a", "name": "A", **character})
    return sheets_pdf(state, ["a"], PrintOptions(fillable=fillable), lambda _: None, warn=warnings.append), warnings


def texts(data):
    """As pypdf and as PDFium read it."""
    with pypdfium2.PdfDocument(data) as document:
        by_pdfium = " ".join(page.get_textpage().get_text_range() for page in document)
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(data), strict=True).pages), by_pdfium


def inked(line):
    """The box around the ink, in points, of a line drawn 10 from the left and the top."""
    file = io.BytesIO()
    canvas = Canvas(file, (400, 60), initialFontName=first_font("story"))
    draw_words(canvas, line, 10, 50, (0, 0, 0))
    canvas.save()
    with pypdfium2.PdfDocument(file.getvalue()) as document:
        return document[0].render().to_pil().convert("L").point(lambda grey: 255 - grey).getbbox()


def glyphs(text):
    return [glyph for run in words(text, STORY).runs for letter in run.letters for glyph, _, _ in letter.glyphs]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_searchable_with_the_bundled_fonts_alone(name):
    data, warnings = printed(name=name)
    assert not warnings
    assert len(data) < 150_000
    for text in texts(data):
        assert all(word in text for word in name.split())


@pytest.mark.parametrize("name", [*NAMES, f"Mara ({ARABIC}) 12", "مُحَمَّد"])
def test_a_name_is_drawn_within_the_room_measured_for_it(name):
    line = words(name, NAME)
    left, top, right, bottom = inked(line)
    assert (left, right) == pytest.approx((10, 10 + line.width), abs=5)
    assert 8 <= top < bottom <= 12 + line.height


@pytest.mark.parametrize("name", [ARABIC, HEBREW])
def test_a_line_that_reads_leftward_comes_back_in_the_order_it_was_typed(name):
    assert all(name in text for text in texts(printed(notes=name)[0]))


def test_arabic_letters_join_unless_told_not_to():
    alone = glyphs("ع")[0]
    assert len({alone, *glyphs("ععع")}) == 4
    assert glyphs("ع\u200cع").count(alone) == 2


@pytest.mark.parametrize(
    ("line", "seen"),
    [
        ("go אב גד now", "go דג בא now"),
        ("אב 123 גד", "דג 123 בא"),
        ("Mara (אב) 12 x", "Mara (בא) 12 x"),
        ("אב abc (def)", "abc (def) בא"),
    ],
)
def test_mixed_directions_stand_in_reading_order(line, seen):
    assert "".join(line[a:b][:: -1 if back else 1] for a, b, back in spans(line, reads_leftward(line))) == seen


def test_a_leftward_paragraph_starts_at_the_top_right():
    lines = paragraph("אחד " + "שלום " * 20 + "סוף", STORY, 100).parts
    assert len(lines) > 3
    assert len({round(x + line.width, 3) for x, _, line in lines}) == 1
    assert "".join(letter.character for letter in lines[0][2].runs[0].letters)[::-1].startswith("אחד")


@pytest.mark.parametrize("width", range(40, 100, 11))
def test_japanese_fills_its_lines_and_starts_none_with_a_stop(width):
    text = "彼女は「夜勤」の救急救命士で、血の匂いを追う。" * 3
    lines = wrap(text, STORY, width)
    assert "".join(lines) == text
    assert not any(line[0] in "、。」" or line[-1] == "「" for line in lines)
    assert all(words(line, STORY).width > width - 3 * STORY.size for line in lines[:-1])


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text("ab1 ().اللعبَّ١שלוֹם日の。", max_size=60), st.sampled_from([STORY, HEADING]), st.integers(30, 120))
def test_any_mixture_wraps_within_its_width_and_loses_nothing(text, style, width):
    text = unicodedata.normalize("NFC", text).strip()
    lines = wrap(text, style, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert paragraph(text, style, width).width <= width + 0.1


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 0x2100) | st.integers(0, 0x10FFFF), max_size=12))
def test_any_characters_at_all_can_be_set_beside_hebrew(codes):
    assert words("א" + "".join(map(chr, codes)), STORY).width > 0


def test_more_characters_than_one_font_holds_all_come_back():
    notes = "".join(map(chr, range(0x4E00, 0x4E00 + 600)))
    assert all(notes in "".join(text.split()) for text in texts(printed(notes=notes)[0]))


@pytest.mark.parametrize("fillable", [False, True])
def test_a_character_that_no_font_has_is_reported_by_name(fillable):
    _, warnings = printed(fillable, notes="Roll 🎲")
    assert len(warnings) == 1
    assert "GAME DIE (U+1F3B2)" in warnings[0]


def test_a_character_that_no_font_has_is_spelt_out_and_unseen_ones_are_not():
    assert "Café open [U+1F3B2]" in " ".join(
        texts(printed(notes="Cafe\u0301\t\u200bopen\u200e 🎲\ufe0f")[0])[0].split()
    )


def test_a_long_list_of_missing_characters_is_cut_short():
    assert "and 8 more" in describe_missing(map(chr, range(0xE000, 0xE014)))


def as_collection(font):
    """One font in a .ttc, whose header moves every table 16 bytes on."""
    data = bytearray(font)
    for table in range(int.from_bytes(data[4:6])):
        at = 12 + 16 * table + 8
        struct.pack_into(">I", data, at, int.from_bytes(data[at : at + 4]) + 16)
    return b"ttcf" + struct.pack(">III", 0x10000, 1, 16) + data


@pytest.mark.parametrize(("name", "packed"), [("Żłe.TTF", bytes), ("many.ttc", as_collection)])
def test_a_system_font_serves_when_no_bundled_one_does(system, no_bundled_hebrew, name, packed):
    (system / "deep").mkdir()
    (system / "deep" / name).write_bytes(packed((BUNDLED / "NotoSansHebrew-Regular.ttf").read_bytes()))
    data, warnings = printed(notes=HEBREW)
    assert not warnings
    assert all(HEBREW in text for text in texts(data))


def test_unusable_system_fonts_are_passed_over(system, no_bundled_hebrew):
    font = (BUNDLED / "NotoSansHebrew-Regular.ttf").read_bytes()
    (system / "empty.ttf").touch()
    (system / "cut.ttf").write_bytes(font[:300])
    (system / "noise.ttc").write_bytes(b"ttcf" + b"\xff" * 200)
    (system / "pictures.ttf").write_bytes(font.replace(b"glyf", b"glyx", 1))
    shutil.copy(BUNDLED / "NotoSansHebrew-Regular.ttf", system / "LastResort.ttf")
    entry = font.index(b"OS/2")
    rights = int.from_bytes(font[entry + 8 : entry + 12]) + 8
    (system / "restricted.ttf").write_bytes(font[:rights] + b"\0\2" + font[rights + 2 :])
    assert words("א", STORY).missing == "א"
