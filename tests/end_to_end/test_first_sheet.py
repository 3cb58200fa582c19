"""From a first start to a printed sheet."""

from pypdf import PdfReader

from tests.support.printing import save_pdf
from tests.support.windows import click, on_disk, top_dialog


def test_a_first_start_reaches_a_pdf_in_six_clicks(open_window, tmp_path):
    window = open_window(None)
    click(window, "Make a character")
    click(top_dialog(window), "Fill it in for me")
    click(top_dialog(window), "Create")
    click(window, "Print…")
    save_pdf(window, tmp_path / "sheet.pdf")
    state = on_disk(window)
    assert state["sheet_only"]
    assert state["characters"][0]["name"] in PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text()
