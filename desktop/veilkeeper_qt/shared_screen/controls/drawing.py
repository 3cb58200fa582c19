"""Drawing the controls where their layout says."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen

from veilkeeper_qt import theme
from veilkeeper_qt.shared_screen import lettering
from veilkeeper_qt.shared_screen.controls.contents import Button, Contents, InputView
from veilkeeper_qt.shared_screen.controls.layout import GAP, PAD, TOUCH, Fonts, Layout, cap_width, line, tile_rows, wide
from veilkeeper_qt.shared_screen.glow import Spots
from veilkeeper_qt.tray.small_dice import pip_places


def draw(painter: QPainter, contents: Contents, layout: Layout) -> None:
    type_ = layout.type
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if contents.verdict:
        _verdict(painter, layout.head, contents, type_)
    else:
        length = wide(type_.story, contents.detail) / max(layout.head.width(), 1)
        font = type_.headline if length < 0.68 else type_.story if length < 1.85 else type_.small
        _prose(painter, layout.head, contents.detail, font, "plain")
    # Labels in one row stand level, however much each has to say below.
    depths: dict[float, int] = {}
    for box, cell in layout.cells:
        if isinstance(cell, Button):
            rows, room = tile_rows(type_, cell, box.size())
            depths[box.top()] = max(depths.get(box.top(), 0), min(len(rows), room))
    for index, (box, cell) in enumerate(layout.cells, layout.first):
        if isinstance(cell, InputView):
            _input(painter, box, cell, type_, focused=index == contents.focus)
        else:
            _tile(painter, box, cell, type_, depths[box.top()] if cell.closed or cell.detail else 0)
    for box, button in layout.keys:
        _key(painter, box, button, type_)
    if contents.ringed and layout.cells:
        _plate(painter, layout.cells[contents.focus - layout.first][0].adjusted(1, 1, -1, -1), "", "accent", 3)
    for box, text, tone in layout.words:
        lettering.write(painter, box, text, type_.small, tone)
    _prose(painter, layout.complaint.adjusted(0, 0, 0, -GAP), contents.complaint, type_.small, "danger")
    if layout.prompt.width() > 2 * TOUCH:
        _prose(painter, layout.prompt, contents.prompt, type_.small, "quiet")


def _verdict(painter: QPainter, box: QRectF, contents: Contents, type_: Fonts) -> None:
    font = lettering.fitted("display", type_.verdict.pixelSize(), contents.verdict, box.width() * 0.55)
    beside = box.adjusted(lettering.write(painter, box, contents.verdict, font, contents.tone) + 24, 0, 0, 0)
    rows = lettering.wrapped(contents.detail, type_.small, beside.width(), 4)
    detail = (
        contents.detail if len(rows) * line(type_.small) <= beside.height() else contents.in_brief or contents.detail
    )
    short = "\n" not in detail and wide(type_.label, detail) < beside.width()
    _prose(painter, beside, detail, type_.label if short else type_.small, "quiet")


def _tile(painter: QPainter, box: QRectF, button: Button, type_: Fonts, depth: int) -> None:
    _plate(painter, box, "card", "accent" if button.main else "line", closed=bool(button.closed))
    inner = box.adjusted(PAD, GAP, -PAD, -GAP)
    rows = lettering.wrapped(button.closed or button.detail, type_.small, inner.width(), depth)
    title = lettering.middle(inner, line(type_.label)).translated(0, -depth * line(type_.small) / 2)
    _cap(painter, title, button.key, type_, "quiet" if button.closed else "accent")
    title.setLeft(title.left() + cap_width(type_, button.key))
    font = lettering.fitted("strong", type_.label.pixelSize(), button.label, title.width(), type_.small.pixelSize())
    lettering.write(painter, title, button.label, font, "quiet" if button.closed else "plain")
    inner.setTop(title.bottom() + 2)
    _rows(painter, inner, rows, type_.small, "quiet")


def _input(painter: QPainter, box: QRectF, view: InputView, type_: Fonts, *, focused: bool) -> None:
    _plate(painter, box, "card" if view.kind == "button" else "panel", "line", closed=bool(view.closed))
    side, tone = TOUCH + GAP if view.steps else PAD, "quiet" if view.closed else view.tone
    inner = box.adjusted(side, 0, -side, 0)
    if view.kind == "number":
        inner.adjust(GAP, 0, -GAP, 0)
        taken = lettering.write(painter, inner, view.value, type_.figure, tone, right=True)
        _named(painter, inner.adjusted(0, 0, -taken - GAP, 0), view, type_, "quiet")
    elif view.kind == "flag":
        mark = QRectF(inner.left(), inner.center().y() - line(type_.label) / 2, line(type_.label), line(type_.label))
        _tick_box(painter, mark, on=view.value == "Yes")
        _named(painter, inner.adjusted(mark.width() + PAD, 0, 0, 0), view, type_, tone)
    elif view.kind == "button":
        _named(painter, inner, view, type_, tone, centred=True)
    else:
        _worded(painter, inner, view, type_, tone, typing=focused and view.kind == "text" and not view.closed)


def _named(painter: QPainter, box: QRectF, view: InputView, type_: Fonts, tone: str, *, centred: bool = False) -> None:
    """Its label, with any detail under that."""
    write = lettering.write_centred if centred else lettering.write
    under = line(type_.small) if view.detail else 0
    row = QRectF(box.left(), box.center().y() - (line(type_.label) + under) / 2, box.width(), line(type_.label))
    write(painter, row, view.label, type_.label, tone)
    write(painter, row.translated(0, row.height()), view.detail, type_.small, "quiet")


def _worded(painter: QPainter, box: QRectF, view: InputView, type_: Fonts, tone: str, *, typing: bool) -> None:
    """Its caption, with a choice, some faces or some words under that."""
    text, write = view.value, lettering.write_centred if view.steps else lettering.write
    font = type_.value if wide(type_.value, text) < box.width() - GAP else type_.label
    label = QRectF(box.left(), box.top() + GAP * 0.75, box.width(), line(type_.small))
    value = QRectF(box.left(), label.bottom(), box.width(), box.bottom() - label.bottom() - GAP * 0.75)
    write(painter, label, view.caption, type_.small, "quiet")
    if typing:
        # The end of the text is where the typing is.
        metrics = QFontMetricsF(font)
        text = metrics.elidedText(text[-200:], Qt.TextElideMode.ElideLeft, value.width() - GAP)
        caret = QRectF(value.left() + metrics.horizontalAdvance(text) + 2, value.top() + 2, 3, value.height() - 4)
        painter.fillRect(caret, theme.colour("accent"))
    if text:
        write(painter, value, text, font, tone)
    else:
        write(painter, value.adjusted(GAP * typing, 0, 0, 0), view.hint, type_.small, "quiet")


def _tick_box(painter: QPainter, box: QRectF, *, on: bool) -> None:
    _plate(painter, box, "accent" if on else "", "accent" if on else "quiet", 2, radius=5)
    if on:
        corners = (0.24, 0.52), (0.43, 0.72), (0.77, 0.3)
        painter.setPen(QPen(theme.colour("on_accent"), box.width() / 8))
        painter.drawPolyline([box.topLeft() + QPointF(*corner) * box.width() for corner in corners])


def _key(painter: QPainter, box: QRectF, button: Button, type_: Fonts) -> None:
    lit = button.main and not button.closed
    _plate(painter, box, "accent" if lit else "panel" if button.closed else "card", "accent" if lit else "line")
    tone = "on_accent" if lit else "quiet" if button.closed else "plain"
    if button.face:
        _face(painter, box.center(), box.height() * 0.72, button.face)
    elif button.key:
        inner = box.adjusted(PAD, 0, 0, 0)
        _cap(painter, inner, button.key, type_, "on_accent" if lit else "quiet")
        lettering.write(painter, inner.adjusted(cap_width(type_, button.key), 0, 0, 0), button.label, type_.label, tone)
    else:
        lettering.write_centred(
            painter, box, button.label, type_.value if len(button.label) == 1 else type_.label, tone
        )


def _face(painter: QPainter, middle: QPointF, side: float, face: int) -> None:
    _plate(painter, QRectF(middle.x() - side / 2, middle.y() - side / 2, side, side), "text", "text")
    painter.setBrush(theme.colour("window"))
    painter.setPen(Qt.PenStyle.NoPen)
    for x, y in pip_places(face):
        painter.drawEllipse(middle + QPointF(x, y) * side * 0.26, side * 0.095, side * 0.095)


def _cap(painter: QPainter, row: QRectF, key: str, type_: Fonts, tone: str) -> None:
    tall = line(type_.small)
    box = QRectF(row.left(), row.center().y() - tall / 2, wide(type_.small, key) + 2 * GAP, tall)
    _plate(painter, box, "", tone, radius=5)
    lettering.write_centred(painter, box, key, type_.small, tone)


def _plate(
    painter: QPainter, box: QRectF, fill: str, edge: str, width: float = 1.5, *, radius: float = 8, closed: bool = False
) -> None:
    painter.setPen(QPen(theme.colour(edge), width, Qt.PenStyle.DashLine if closed else Qt.PenStyle.SolidLine))
    painter.setBrush(theme.colour(fill) if fill and not closed else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), radius, radius)


def _prose(painter: QPainter, box: QRectF, text: str, font: QFont, tone: str) -> None:
    rows = lettering.wrapped(text, font, box.width(), int(box.height() // line(font)))
    _rows(painter, lettering.middle(box, len(rows) * line(font)), rows, font, tone)


def _rows(painter: QPainter, box: QRectF, rows: list[str], font: QFont, tone: str) -> None:
    box.setHeight(line(font))
    for number, row in enumerate(rows):
        lettering.write(painter, box.translated(0, number * line(font)), row, font, tone)


def paint_outcome(painter: QPainter, box: QRectF, contents: Contents, _spots: Spots) -> None:
    """Under the dice while there are no controls: the verdict, and what can follow from it."""
    zoom = lettering.text_zoom(1.25)
    row = QRectF(box.left(), box.top(), box.width(), 80 * zoom)
    taken = lettering.write(painter, row, contents.verdict, lettering.sized("display", 64 * zoom), contents.tone)
    row.setLeft(row.left() + (taken + 24) * bool(contents.verdict))
    detail = (contents.in_brief if contents.verdict else "") or contents.detail
    font = lettering.fitted("control", 34 * zoom, detail, row.width())
    if detail == contents.detail and not contents.cells and lettering.width_of(detail, font) > row.width():
        detail = ""  # It is told below, where there is room.
    lettering.write(painter, row, detail, font, "quiet")
    box.setTop(row.bottom() + 4)
    buttons = (each for each in contents.cells if isinstance(each, Button) and not each.closed)
    choices = (f"{each.label}: {each.detail}".removesuffix(": ") for each in buttons)
    told = [text for text, _ in contents.notes] or [*choices][:2] or [contents.detail] * (detail != contents.detail)
    type_ = lettering.sized("fiction", 30 * zoom)
    lines = lettering.wrapped("\n".join(told), type_, box.width(), int(box.height() / lettering.leading(type_)))
    lettering.write_lines(painter, box, lines, type_)
