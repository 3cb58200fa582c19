"""Where a board's parts go. What does not fit is paged, and large text gives way before anything is cut off."""

from dataclasses import dataclass, field, replace
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont

from veilkeeper_qt.table import ink
from veilkeeper_qt.table.controls.board import Act, Board, Button, Knob

TOUCH = 64
GAP = 8
PAD = 14
KEYS = "123456789"


class Type:
    def __init__(self, share: float) -> None:
        self.verdict = ink.font("display", 54 * share)
        self.figure = ink.font("display", 50 * share)
        self.value = ink.font("strong", 32 * share)
        self.headline = ink.font("fiction", 40 * share)
        self.story = ink.font("fiction", 28 * share)
        self.label = ink.font("strong", 27 * share)
        self.small = ink.font("control", 24 * share)
        self.touch = max(TOUCH, line(self.label) + 2 * GAP)
        self.tile = max(TOUCH, line(self.label) + line(self.small) + 2 * GAP)


@dataclass
class Layout:
    """Measured from the console's top left corner."""

    type: Type
    height: float = 0
    head: QRectF = field(default_factory=QRectF)
    complaint: QRectF = field(default_factory=QRectF)
    prompt: QRectF = field(default_factory=QRectF)
    cells: list[tuple[QRectF, Button | Knob]] = field(default_factory=list)
    keys: list[tuple[QRectF, Button]] = field(default_factory=list)
    """The knobs' steps, the keypad and the bar."""
    first: int = 0
    """The index of the page's first cell."""
    per_page: int = 1
    columns: int = 1


def line(font: QFont) -> float:
    return ceil(font.pixelSize() * 1.22)


def wide(font: QFont, text: str) -> float:
    return ceil(ink.width_of(text, font))


def cap_width(type_: Type, key: str) -> float:
    """The room that a key's cap takes, with the gap after it."""
    return wide(type_.small, key) + 2 * GAP + 12 if key else 0


def lay_out(board: Board, width: float, most: float, turn_page: Act) -> Layout:
    for share in (1, 0.85, 0.7, 0.6, 0.5):
        layout = _lay_out(board, width, most, turn_page, Type(share))
        roomy = layout.per_page >= min(len(board.cells), 4) and width >= 30 * layout.type.small.pixelSize()
        if layout.height <= most and roomy:
            break
    return layout


def _lay_out(board: Board, width: float, most: float, turn_page: Act, type_: Type) -> Layout:
    layout, top = Layout(type_), 0.0
    if board.steady or board.verdict or board.detail:
        layout.head = QRectF(0, 0, width, max(line(type_.verdict), 2 * line(type_.story)))
        top = layout.head.height() + GAP
    complaint = min(2, ceil(wide(type_.small, board.complaint) * 1.1 / width)) * line(type_.small) + GAP
    complaint = complaint if board.complaint else 0
    # Above all that can be touched, since the console grows upwards and nothing may move from under a finger.
    layout.complaint = QRectF(0, top, width, complaint)
    top += complaint
    below = len(board.keypad) * (type_.touch + GAP) + type_.touch
    top = _place_cells(layout, board, QRectF(0, top, width, most - top - below))
    for row in board.keypad:
        layout.keys += zip(_split(QRectF(0, top, width, type_.touch), len(row)), row, strict=True)
        top += type_.touch + GAP
    bar = list(board.bar)
    if (pages := ceil(len(board.cells) / layout.per_page)) > 1 and len(board.keypad) < 2:
        bar.insert(0, Button(f"More {layout.first // layout.per_page + 1}/{pages}", turn_page, key="PgDn"))
    _place_bar(layout, bar, QRectF(0, top, width, type_.touch))
    layout.height = top + type_.touch
    return layout


def _place_cells(layout: Layout, board: Board, room: QRectF) -> float:
    """Gives the top of what follows."""
    type_, cells = layout.type, board.cells
    dials = any(isinstance(cell, Knob) for cell in cells)
    plain = not board.steady and all(isinstance(cell, Button) and not (cell.detail or cell.closed) for cell in cells)
    tall = type_.touch if plain else type_.tile
    most_rows = max(1, min(2 if board.steady else 4, int((room.height() + 0.01) // (tall + GAP))))
    most_columns = max(1, min(3, int(room.width() // (12.5 * type_.small.pixelSize()))))
    # Two columns leave room for what a choice costs, so a third comes only to spare a page.
    columns = min(most_columns, len(cells) or 1, 3 if plain or len(cells) > 2 * min(most_rows, 3) else 2)
    if len(board.keypad) > 1:
        columns = most_rows = 1
    layout.columns, layout.per_page = columns, min(columns * most_rows, len(KEYS))
    layout.first = board.focus // layout.per_page * layout.per_page
    rows = ceil(min(len(cells), layout.per_page) / columns)
    height = (most_rows if board.steady else rows) * (tall + GAP)
    if not (dials or plain or board.steady) and rows * (tall + line(type_.small) + GAP) <= min(room.height(), 360):
        height += rows * line(type_.small) * any(_wraps(cell, type_, room.width() / columns) for cell in cells)
    for place, cell in enumerate(cells[layout.first : layout.first + layout.per_page]):
        row = QRectF(0, room.top() + place // columns * height / rows, room.width(), height / rows - GAP)
        box = _split(row, columns)[place % columns]
        if isinstance(cell, Button):
            layout.cells.append((box, replace(cell, key=KEYS[place])))
        else:
            layout.cells.append((box, cell))
            for left, step in zip((box.left(), box.right() - TOUCH), cell.steps, strict=False):
                layout.keys.append((QRectF(left, box.top(), TOUCH, box.height()), step))
    return room.top() + height


def _wraps(cell: Button | Knob, type_: Type, width: float) -> bool:
    return isinstance(cell, Button) and wide(type_.small, cell.closed or cell.detail) > width - 2 * PAD - GAP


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


def _split(row: QRectF, parts: int) -> list[QRectF]:
    step = (row.width() + GAP) / parts
    return [QRectF(row.left() + part * step, row.top(), step - GAP, row.height()) for part in range(parts)]
