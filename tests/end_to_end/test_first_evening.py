"""From a first start to a printed sheet and back again, by clicks and keys alone."""

import random

from pypdf import PdfReader
from PySide6.QtCore import Qt

from tests.support.printing import save_pdf
from tests.support.windows import click, named, on_disk, press, top_dialog, type_over
from veilkeeper.core.dice import Dice

CONTROL = Qt.KeyboardModifier.ControlModifier


class Ones(random.Random):
    def randint(self, low, high):
        return low


def words_of(pdf):
    return " ".join(page.extract_text() for page in PdfReader(pdf).pages)


def test_a_first_start_reaches_a_pdf_in_six_clicks(open_window, tmp_path):
    window = open_window(None)
    click(window, "Make a character")
    click(top_dialog(window), "Fill it in for me")
    click(top_dialog(window), "Create")
    click(window, "Print…")
    save_pdf(window, tmp_path / "sheet.pdf")
    state = on_disk(window)
    assert state["sheet_only"]
    assert state["characters"][0]["name"] in words_of(tmp_path / "sheet.pdf")


def test_a_character_plays_an_act_advances_is_printed_and_is_there_next_time(open_window, qtbot, tmp_path):
    window = open_window(None, animated=True)
    click(window, "New campaign")
    click(top_dialog(window), "Create")
    click(window, "+ New character")
    type_over(named(top_dialog(window), "Name"), "Odile Marsh")
    click(top_dialog(window), "Fill it in for me")
    click(top_dialog(window), "Create")
    click(window, "Begin Act…")
    type_over(named(top_dialog(window), "Objective"), "Find the ledger")
    click(top_dialog(window), "Begin Act")

    bridge = window.desk.bridge
    bridge.campaign.dice = Dice(Ones())
    for attempt in range(3):
        press(window, Qt.Key.Key_1, CONTROL)
        press(window, Qt.Key.Key_Return)
        assert bridge.roller.rolling
        if attempt:
            press(window, Qt.Key.Key_Space)
        qtbot.waitUntil(lambda: not bridge.roller.rolling)
        press(window, Qt.Key.Key_1)
    assert on_disk(window)["characters"][0]["cuts"] == 3

    click(window, "End Act…")
    click(top_dialog(window), "End Act")
    click(window.workspace.page, "Advance…")
    weakest = min(on_disk(window)["characters"][0]["loops"], key=lambda loop: loop["edge"]["level"])
    click(top_dialog(window), f"Raise {weakest['edge']['name']}")
    click(top_dialog(window), "Done")
    press(window, Qt.Key.Key_P, CONTROL)
    save_pdf(window, tmp_path / "odile.pdf")
    assert "Odile Marsh" in words_of(tmp_path / "odile.pdf")

    left = on_disk(window)
    odile = left["characters"][0]
    assert (odile["scars"], sorted(loop["edge"]["level"] for loop in odile["loops"])) == (0, [3, 3, 4])
    window.close()
    again = open_window(None)
    assert (on_disk(again), again.workspace.page_key) == (left, "downtime")
    press(again, Qt.Key.Key_Z, CONTROL)
    assert on_disk(again)["characters"][0]["scars"] == 3
