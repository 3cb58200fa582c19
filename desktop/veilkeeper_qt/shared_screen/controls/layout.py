"""Where the controls' parts go. What does not fit is paged, and large text gives way before anything is cut off."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import accumulate, groupby
from math import ceil
from operator import attrgetter

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QFont

from veilkeeper.core.sheet.fields import Tone
from veilkeeper_qt import theme
from veilkeeper_qt.shared_screen import lettering
from veilkeeper_qt.shared_screen.controls.contents import Act, Button, Contents, InputView

TOUCH = 64
GAP = 8
PAD = 14
KEYS = "123456789"
_MOST_ABREAST = 4
_TALLEST_PAGE = 6.5
"""In rows of inputs."""
_LEAST_NOTES = 2
"""So many rows of notes keep their room, however many cells there are."""
Cell = Button | InputView


class Fonts:
    def __init__(self, share: float) -> None:
        self.verdict = lettering.sized("display", theme.px(54 * share))
        self.figure = lettering.sized("display", theme.px(50 * share))
        self.value = lettering.sized("strong", theme.px(32 * share))
        self.headline = lettering.sized("fiction", theme.px(40 * share))
        self.story = lettering.sized("fiction", theme.px(28 * share))
        self.label = lettering.sized("strong", theme.px(27 * share))
        self.small = lettering.sized("control", theme.px(24 * share))
        self.touch = max(TOUCH, line(self.label) + 2 * GAP)
        self.tile = max(TOUCH, line(self.label) + line(self.small) + 2 * GAP)


def line(font: QFont) -> float:
    return ceil(font.pixelSize() * 1.22)


def wide(font: QFont, text: str) -> float:
    return ceil(lettering.width_of(text, font))


def cap_width(type_: Fonts, key: str) -> float:
    """The room that a key's cap takes, with the gap after it."""
    return wide(type_.small, key) + 2 * GAP + 12 if key else 0


def tile_rows(type_: Fonts, button: Button, size: QSizeF) -> tuple[list[str], int]:
    """What a tile says under its label, and how many of those rows it has room for."""
    rows = lettering.wrapped(button.closed or button.detail, type_.small, size.width() - 2 * PAD, 8)
    return rows, int((size.height() + 0.01 - 2 * GAP - line(type_.label)) // line(type_.small))


def is_whole(type_: Fonts, button: Button, size: QSizeF) -> bool:
    rows, room = tile_rows(type_, button, size)
    label = lettering.sized("strong", type_.small.pixelSize())
    return len(rows) <= room and wide(label, button.label) + cap_width(type_, "8") + 2 * PAD <= size.width()


def input_width(type_: Fonts, view: InputView) -> float:
    sides = 2 * (TOUCH + GAP if view.steps else PAD) + 2 * GAP
    named = max(wide(type_.label, view.label), wide(type_.small, view.detail))
    if view.kind == "number":
        return sides + named + PAD + wide(type_.figure, view.longest)
    if view.kind in ("flag", "button"):
        return sides + named + (line(type_.label) + PAD) * (view.kind == "flag")
    return sides + max(wide(type_.small, view.caption), wide(type_.label, view.longest))


@dataclass
class Layout:
    """Measured from the controls' top left corner."""

    type: Fonts
    height: float = 0
    head: QRectF = field(default_factory=QRectF)
    words: list[tuple[QRectF, str, str]] = field(default_factory=list)
    """The rows of the notes, and the groups' titles: the place, text and tone of each."""
    complaint: QRectF = field(default_factory=QRectF)
    prompt: QRectF = field(default_factory=QRectF)
    cells: list[tuple[QRectF, Cell]] = field(default_factory=list)
    keys: list[tuple[QRectF, Button]] = field(default_factory=list)
    """The inputs' steps, the keypad and the bar."""
    first: int = 0
    """The index of the page's first cell."""
    pages: list[int] = field(default_factory=lambda: [0])
    """The same, for each page."""
    columns: int = 1


def lay_out(contents: Contents, width: float, most: float, turn_page: Act) -> Layout:
    for share in (1, 0.85, 0.7, 0.6, 0.5):
        layout = _lay_out(contents, width, most, turn_page, Fonts(share))
        roomy = len(layout.pages) <= ceil(max(len(contents.cells), 1) / 4) or len(contents.keypad) > 1
        roomy = roomy and width >= 30 * layout.type.small.pixelSize()
        if layout.height <= most and roomy:
            break
    return layout


def _lay_out(contents: Contents, width: float, most: float, turn_page: Act, type_: Fonts) -> Layout:
    layout, top = Layout(type_), 0.0
    if contents.steady or contents.verdict or contents.detail:
        layout.head = QRectF(0, 0, width, max(line(type_.verdict), 2 * line(type_.story)))
        top = layout.head.height() + GAP
    complaint = min(2, ceil(wide(type_.small, contents.complaint) * 1.1 / width)) * line(type_.small) + GAP
    complaint = complaint if contents.complaint else 0
    below = len(contents.keypad) * (type_.touch + GAP) + type_.touch
    notes = [(row, tone) for text, tone in contents.notes for row in lettering.wrapped(text, type_.small, width, 3)]
    kept = min(len(notes), _LEAST_NOTES) * line(type_.small) + GAP * bool(notes)
    room = most - top - complaint - below
    page = _page_of_inputs if any(isinstance(each, InputView) for each in contents.cells) else _page_of_tiles
    cells, height = page(layout, contents, QSizeF(width, room - kept))
    # Words stand above all that can be touched, since the panel grows upwards and nothing may move from under a finger.
    titles = [box for box, _, _ in layout.words]
    top = _place_notes(layout, notes, QRectF(0, top, width, room - height - GAP))
    layout.complaint = QRectF(0, top, width, complaint)
    for box in (*titles, *(box for box, _ in cells)):
        box.translate(0, top + complaint)
    for box, cell in cells:
        layout.cells.append((box, cell))
        for left, turn in zip((box.left(), box.right() - TOUCH), getattr(cell, "steps", ()), strict=False):
            layout.keys.append((QRectF(left, box.top(), TOUCH, box.height()), turn))
    top += complaint + height
    for row in contents.keypad:
        layout.keys += zip(_split(QRectF(0, top, width, type_.touch), [1] * len(row)), row, strict=True)
        top += type_.touch + GAP
    bar = list(contents.bar)
    if layout.pages[1:] and len(contents.keypad) < 2:
        page_number = layout.pages.index(layout.first) + 1
        bar.insert(0, Button(f"More ({page_number} of {len(layout.pages)})", turn_page, key="PgDn"))
    _place_bar(layout, bar, QRectF(0, top, width, type_.touch))
    layout.height = top + type_.touch
    return layout


def _place_notes(layout: Layout, rows: list[tuple[str, Tone]], room: QRectF) -> float:
    """Gives the top of what follows. Where not all fit, the quiet ones give way first."""
    step = line(layout.type.small)
    fitting = max(0, int((room.height() + 0.01) // step))
    kept = sorted(sorted(range(len(rows)), key=lambda index: rows[index][1] == "quiet")[:fitting])
    for number, index in enumerate(kept):
        text, tone = rows[index]
        more = " …" * (len(kept) < len(rows) and index == kept[-1])
        layout.words.append((QRectF(0, room.top() + number * step, room.width(), step), text + more, tone))
    return room.top() + len(kept) * step + GAP * bool(kept)


def _page_of_inputs(layout: Layout, contents: Contents, room: QSizeF) -> tuple[list[tuple[QRectF, Cell]], float]:
    """The inputs on the page that has the focus, and the height of the tallest page."""
    type_, views = layout.type, [each for each in contents.cells if isinstance(each, InputView)]
    if len(contents.keypad) > 1:
        layout.first, layout.pages = contents.focus, list(range(len(views)))
        return [(QRectF(0, 0, room.width(), type_.tile), views[contents.focus])], type_.tile + GAP
    step, most = type_.tile + GAP, min(room.height(), _TALLEST_PAGE * (type_.tile + GAP))
    placed: list[tuple[QRectF, Cell]] = []
    titles: list[tuple[int, QRectF, str]] = []
    top, tallest, group = 0.0, 0.0, ""
    for row in _input_rows(type_, views, room.width()):
        title = views[len(placed)].group
        if top and top + step + line(type_.small) * (title != group) > most + 0.01:
            layout.pages.append(len(placed))
            top, group = 0, ""
        if title != group:
            titles.append((layout.pages[-1], QRectF(0, top - GAP / 4, room.width(), line(type_.small)), title))
            top, group = top + (line(type_.small) if title else GAP), title
        placed += zip(_split(QRectF(0, top, room.width(), type_.tile), row), views[len(placed) :], strict=False)
        top += step
        tallest = max(tallest, top)
    page = bisect_right(layout.pages, contents.focus)
    layout.first, end = [*layout.pages, len(views)][page - 1 : page + 1]
    layout.words += [(box, title, "accent") for first, box, title in titles if first == layout.first]
    return placed[layout.first : end], tallest


def _page_of_tiles(layout: Layout, contents: Contents, room: QSizeF) -> tuple[list[tuple[QRectF, Cell]], float]:
    type_, steady, cells = layout.type, contents.steady, [each for each in contents.cells if isinstance(each, Button)]
    plain = not steady and not any(cell.detail or cell.closed for cell in cells)
    tall = type_.touch if plain else type_.tile
    most_rows = max(1, min(2 if steady else 4, int((room.height() + 0.01) // (tall + GAP))))
    most_columns = max(1, min(3, int(room.width() // (12.5 * type_.small.pixelSize()))))
    # Two columns leave room for what a choice costs, so a third comes only to spare a page.
    columns = min(most_columns, len(cells) or 1, 3 if plain or len(cells) > 2 * min(most_rows, 3) else 2)
    per_page = min(columns * most_rows, len(KEYS))
    layout.first, layout.pages = contents.focus // per_page * per_page, list(range(0, len(cells) or 1, per_page))
    tiles = cells[layout.first : layout.first + per_page]
    # Pages and falling dice both need a height that does not depend on what is shown.
    least = (most_rows if steady else ceil(min(len(cells), per_page) / columns)) * (tall + GAP)
    most = least if steady or len(cells) > len(tiles) else max(least, min(room.height(), 480))
    layout.columns, height = _tile_grid(type_, tiles, room.width(), columns, (least, most))
    rows = _tile_rows(type_, tiles, QSizeF(room.width(), height), layout.columns)[0]
    step = height / max(len(rows), 1)
    boxes = (box for at, row in enumerate(rows) for box in _split(QRectF(0, at * step, room.width(), step - GAP), row))
    return [(box, replace(tile, key=key)) for key, box, tile in zip(KEYS, boxes, tiles, strict=False)], height


def _tile_grid(
    type_: Fonts, tiles: list[Button], width: float, usual: int, heights: tuple[float, float]
) -> tuple[int, float]:
    """The columns and the height that cut fewest prices short, in even rows if that can be."""
    (least, most), rows = heights, ceil(len(tiles) / usual)
    grids = [(usual, min(most, least + more * rows * line(type_.small))) for more in range(3)]
    if usual < len(tiles) <= _MOST_ABREAST:
        # A third tile alone on its row would look like the chief choice.
        grids.insert(0 if len(tiles) == 3 and least == most else 3, (len(tiles), least))
    if most >= (stacked := len(tiles) * (type_.tile + GAP)) > least:
        grids += [(1, min(most, stacked + more * len(tiles) * line(type_.small))) for more in range(3)]

    def faults(grid: tuple[int, float]) -> tuple[int, bool]:
        shares, cut = _tile_rows(type_, tiles, QSizeF(width, grid[1]), grid[0])
        return cut, any(min(row) < max(row) for row in shares)

    return min(grids, key=faults)


def _tile_rows(type_: Fonts, tiles: list[Button], room: QSizeF, columns: int) -> tuple[list[list[float]], int]:
    """Each row's shares of the width, and how many tiles are cut short. Shares are even unless that cuts more."""
    place = QRectF(0, 0, room.width(), room.height() / max(1, ceil(len(tiles) / columns)) - GAP)
    rows, cut = [], 0

    def need(tile: Button) -> float:
        """The width that says everything under its label in one row."""
        label = wide(type_.label, tile.label) + cap_width(type_, "8")
        return max(label, wide(type_.small, tile.closed or tile.detail)) + 2 * PAD + 4

    def cut_short(row: list[Button], shares: list[float]) -> int:
        return sum(not is_whole(type_, tile, box.size()) for tile, box in zip(row, _split(place, shares), strict=True))

    for row in (tiles[at : at + columns] for at in range(0, len(tiles), columns)):
        by_need = [min(need(tile), room.width() * 0.7) + GAP for tile in row]
        rows.append(min([1.0] * len(row), by_need, key=partial(cut_short, row)))
        cut += cut_short(row, rows[-1])
    return rows, cut


def _input_rows(type_: Fonts, views: list[InputView], width: float) -> list[list[float]]:
    """Each row's shares of the width. Inputs flow like words, and a group like a paragraph."""
    rows: list[list[float]] = []
    for _, group in groupby(views, attrgetter("group")):
        rows.append([])
        for kind, run in groupby(group, attrgetter("kind")):
            widths = [min(input_width(type_, view), width) + GAP for view in run]
            # Buttons stay together, since one left alone on a row would look like the chief choice.
            for unit in [widths] if kind == "button" and sum(widths) <= width + GAP else ([each] for each in widths):
                if sum(rows[-1]) + sum(unit) > width + GAP:
                    rows.append([])
                rows[-1] += unit
    return [[1.0] * len(row) if max(row) * len(row) <= width + GAP else row for row in rows]


def _place_bar(layout: Layout, bar: list[Button], room: QRectF) -> None:
    type_ = layout.type

    def widths(buttons: list[Button]) -> list[float]:
        return [wide(type_.label, each.label) + cap_width(type_, each.key) + 2 * PAD + GAP for each in buttons]

    if sum(widths(bar)) > room.width():
        bar = [replace(each, key="") for each in bar]
    squeeze = min(1, (room.width() + GAP) / (sum(widths(bar)) or 1))
    left = room.right() + GAP - squeeze * sum(widths(bar))
    layout.prompt = QRectF(0, room.top(), max(0, left - GAP), room.height())
    for button, width in zip(bar, widths(bar), strict=True):
        layout.keys.append((QRectF(left, room.top(), width * squeeze - GAP, room.height()), button))
        left += width * squeeze


def _split(row: QRectF, shares: list[float]) -> list[QRectF]:
    unit = (row.width() + GAP) / sum(shares)
    lefts = accumulate(shares, initial=0.0)
    return [
        QRectF(row.left() + left * unit, row.top(), share * unit - GAP, row.height())
        for left, share in zip(lefts, shares, strict=False)
    ]
