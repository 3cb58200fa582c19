import colorsys
import gc
import re
from contextlib import nullcontext
from pathlib import Path

import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QWidget

import veilkeeper_qt
from veilkeeper.games import GAMES, game_named
from veilkeeper_qt import theme
from veilkeeper_qt.theme.palettes import DARK, colours_of, contrast

ACCENTS = [game_named(game).accent for game in GAMES]


@pytest.fixture(autouse=True)
def usual_theme_afterwards():
    yield
    theme.choose("dark")


def test_contrast_is_measured_as_wcag_does():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)
    assert contrast("#ff0000", "#ffffff") == pytest.approx(4.0, abs=0.01)


@pytest.mark.parametrize("accent", ACCENTS)
@pytest.mark.parametrize(("name", "least"), [("dark", 4.5), ("light", 4.5), ("contrast", 7)])
def test_every_tone_can_be_read_on_every_ground(name, least, accent):
    colours = colours_of(name, accent)
    assert colours.keys() == DARK.keys()
    tones = ("text", "quiet", "danger", "accent", "good", "resource")
    pairs = [(tone, ground) for tone in tones for ground in ("window", "panel", "card", "raised")]
    for ink, ground in [*pairs, *(("on_accent", tone) for tone in tones)]:
        assert contrast(colours[ink], colours[ground]) >= least, (ink, ground)


@pytest.mark.parametrize("accent", ACCENTS)
@pytest.mark.parametrize("name", theme.THEMES)
def test_a_game_keeps_its_hue_in_every_theme(name, accent):
    def hue(colour):
        return colorsys.rgb_to_hls(*QColor(colour).getRgbF()[:3])[0]

    assert hue(colours_of(name, accent)["accent"]) == pytest.approx(hue(accent), abs=0.02)


@pytest.mark.parametrize("name", theme.THEMES)
def test_a_theme_reaches_the_palette_and_finds_its_icons(qapp, name):
    theme.choose(name, 1.5)
    assert qapp.palette().window().color() == QColor(colours_of(name, DARK["accent"])["window"])
    assert qapp.font().pixelSize() == 21
    icons = re.findall(r'url\("(.+?)"\)', qapp.styleSheet())
    assert icons
    assert not any(QImage(icon).isNull() for icon in icons)


def test_an_unknown_theme_or_size_falls_back():
    theme.choose("sepia", 9)
    assert theme.chosen() == ("dark", 2)


def test_only_the_theme_and_the_dice_name_colours():
    folder = Path(veilkeeper_qt.__file__).parent
    files = [path for path in folder.rglob("*.py") if path.relative_to(folder).parts[0] not in ("theme", "tray")]
    assert files
    assert [path.name for path in files if re.search(r'"#[0-9a-fA-F]{6}"', path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("building", [False, True])
def test_no_widget_is_collected_while_qt_goes_through_them_all(building):
    class Watcher(QWidget):
        def changeEvent(self, _event):
            collecting.append(gc.isenabled())

    collecting = []
    (widget := Watcher()).ensurePolished()
    collecting.clear()
    with theme.dressed_afterwards() if building else nullcontext():
        theme.choose("light")
    theme.choose("dark")
    assert collecting and not any(collecting) and gc.isenabled()
    widget.deleteLater()
