import pytest
from pypdf import PdfReader
from PySide6.QtGui import QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from tests.support.printers import SystemDialog, act_as
from tests.support.printing import wait_for_pages
from tests.support.windows import click, top_dialog
from veilkeeper.core.model.state import State
from veilkeeper.games import game_named
from veilkeeper.paper.options import PrintOptions
from veilkeeper_qt import system
from veilkeeper_qt.printing.printer import pages_wanted
from veilkeeper_qt.printing.rendered_pdf import make_rendered, picture_of


@pytest.fixture
def previewed(open_window):
    """The party on A5, in the Print dialog."""
    window = open_window()
    window.settings.change(paper="a5", print_party=True, printing=PrintOptions(fillable=True))
    click(window, "Print…")
    wait_for_pages(window)
    return window, top_dialog(window)


@pytest.fixture
def ask_printer(previewed, tmp_path, monkeypatch):
    """Goes as far as the system's dialog, whose printer writes a file."""
    window, dialog = previewed
    act_as(monkeypatch, "Windows", has_printer=True)
    click(dialog, "Print…")
    printer = dialog.findChild(SystemDialog).printer()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))

    def answer(pages):
        printer.setPrintRange(QPrinter.PrintRange.PageRange)
        printer.setPageRanges(QPageRanges.fromString(pages))
        dialog.findChild(SystemDialog).accept()

    return window, dialog, answer


@pytest.mark.skipif(system.MAC or system.WINDOWS, reason="the system's own dialog would wait for a person")
def test_qts_own_dialog_shows_with_or_without_a_printer(previewed):
    _, dialog = previewed
    click(dialog, "Print…")
    assert dialog.findChild(QPrintDialog).isVisible()


@pytest.mark.parametrize("name", ["Windows", "macOS"])
def test_with_no_printer_the_button_says_so_and_a_pdf_can_still_be_saved(previewed, monkeypatch, name):
    _, dialog = previewed
    act_as(monkeypatch, name, has_printer=False)
    click(dialog, "Print…")
    assert "has no printer" in dialog.problem.text()
    assert (dialog.problem.isVisible(), dialog.save.isEnabled(), dialog.print.isEnabled()) == (True, True, True)


def test_open_in_preview_finds_every_page_before_the_event_loop_turns(ask_printer, tmp_path, monkeypatch):
    window, _, answer = ask_printer
    act_as(monkeypatch, "macOS", has_printer=True)
    answer("1-2")
    assert [len(page.images) for page in PdfReader(tmp_path / "printed.pdf").pages] == [1, 1]
    assert "Sent 2 pages" in window.notice.words.text()


def test_the_printer_gets_the_pages_asked_for_at_their_size(ask_printer, tmp_path):
    window, dialog, answer = ask_printer
    assert dialog.findChild(SystemDialog).printer().pageLayout().pageSize().id() == QPageSize.PageSizeId.A5
    assert dialog.findChild(SystemDialog).printer().docName() == "Ashgrove Nights", "a picture is not fillable"
    answer("1,3")
    wait_for_pages(window)
    pages = PdfReader(tmp_path / "printed.pdf").pages
    assert [(page.mediabox.width, page.mediabox.height) for page in pages] == [(420, 595)] * 2
    first, third = (page.images[0].image.convert("L") for page in pages)
    assert first.size == pytest.approx((1748, 2480), abs=2)
    assert (first.getextrema()[0] < 60, first.getpixel((5, 5))) == (True, 255)
    assert first.tobytes() != third.tobytes()


def test_fields_are_tinted_in_the_preview_and_never_on_paper():
    blank = State(game_named("opposed-d6"), [])
    rendered = make_rendered(blank, [], PrintOptions(blank=True, fillable=True, ink_saving=True), {}, lambda *_: None)
    assert picture_of(rendered, 0, 0.5).allGray()
    assert not picture_of(rendered, 0, 0.5, tint_fields=True).allGray()


def test_a_range_past_the_end_is_refused_and_the_dialog_stays(ask_printer, tmp_path):
    _, dialog, answer = ask_printer
    answer("90-99")
    assert "None of those pages" in dialog.problem.text()
    assert dialog.choices.isEnabled()
    assert not (tmp_path / "printed.pdf").exists()


@pytest.mark.parametrize(("collated", "order"), [(True, [2, 1, 0, 2, 1, 0]), (False, [2, 2, 1, 1, 0, 0])])
def test_copies_and_order_are_kept_for_a_printer_that_cannot_do_them(tmp_path, collated, order):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setCopyCount(2)
    printer.setCollateCopies(collated)
    printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    assert pages_wanted(printer, 3, 0) == order
    printer.setPrintRange(QPrinter.PrintRange.CurrentPage)
    assert pages_wanted(printer, 3, 1) == [1, 1]
