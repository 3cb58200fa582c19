from PySide6.QtWidgets import QLabel

from tests.support.windows import on_disk, top_dialog


def test_an_imported_table_is_saved_and_its_gaps_stay_on_the_screen(open_window, tmp_path):
    path = tmp_path / "sky.txt"
    path.write_text("d6 Sky\n1-2 Fog\n5-6 Hail")
    window = open_window()
    window.workspace.transfers.bring_in([path])
    assert "Sky" in [table["name"] for table in on_disk(window)["tables"]]
    assert any("gap before line 3" in label.text() for label in top_dialog(window).findChildren(QLabel))
