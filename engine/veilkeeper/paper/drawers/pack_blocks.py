"""Drawers for the shapes of block that only the table pack has: tables, rules, odds as bars, and clocks."""

from collections.abc import Callable, Sequence
from itertools import accumulate, cycle, islice

from reportlab.pdfgen.canvas import Canvas

from veilkeeper.core.model.dice import Chance
from veilkeeper.core.sheet.fields import Track
from veilkeeper.core.sheet.pack import Chart, Clocks, Illustration, Ledger, OddsTable, Points
from veilkeeper.core.words import percent
from veilkeeper.paper import look
from veilkeeper.paper.drawers.blocks import draw_block, narrowest, titled
from veilkeeper.paper.drawers.portraits import draw_picture
from veilkeeper.paper.layout import Panel, even_columns, fitting, inside, share, squeezed, table
from veilkeeper.paper.look import PENCIL, Ink, Look, Style
from veilkeeper.paper.pieces import Drawing, Mark, Piece, Placed, Rule, Shape, centred, flow, group, stack
from veilkeeper.paper.text.measuring import paragraph, words

_GAP = 8.0
_CELL_PADDING = 1.6
_TALLEST_PICTURE = 0.55
"""Of its width: two fit on a page."""


@draw_block.register
def _chart(chart: Chart, width: float) -> Panel:
    room = inside(width)
    wanted, least = _widest(chart, lambda cell: [cell]), _widest(chart, str.split)
    for_words = room - _GAP * (len(wanted) - 1)
    # Each column has room for its longest word before any gets more.
    least = squeezed(least, for_words)
    more = squeezed([all_ - some for all_, some in zip(wanted, least, strict=True)], for_words - sum(least))
    spare = max(0, for_words - sum(wanted)) / len(wanted)
    widths = [some + extra + spare for some, extra in zip(least, more, strict=True)]
    rows = [_row(row, widths, look.RULE_LEAD, look.RULE) for row in chart.rows]
    parts = [_row(chart.head, widths, look.CAPTION, look.CAPTION), *rows]
    if chart.note:
        parts.append(stack([Mark(0, 3), paragraph(chart.note, look.SMALL.inked("quiet"), room)]))
    return titled(chart, width, stack(parts))


@narrowest.register
def _narrowest_chart(chart: Chart) -> float:
    return sum(_widest(chart, str.split)) + _GAP * (len(chart.head) - 1) + 2 * look.PADDING


def _widest(chart: Chart, parts: Callable[[str], list[str]]) -> list[float]:
    """For each column, the width of the widest part of any of its cells."""
    widths = [1.0] * len(chart.head)
    for row in (chart.head, *chart.rows):
        for n, cell in enumerate(row):
            style = look.CAPTION if row is chart.head else look.RULE if n else look.RULE_LEAD
            widths[n] = max([widths[n], *(words(part, style).width for part in parts(cell))])
    return widths


@draw_block.register
def _ledger(ledger: Ledger, width: float) -> Panel:
    room = inside(width) - _GAP * (len(ledger.shares) - 1)
    least = [max(words(word, look.CAPTION).width for word in head.split()) for head in ledger.head]
    wanted = [
        max(0.0, room * part / sum(ledger.shares) - each) for part, each in zip(ledger.shares, least, strict=True)
    ]
    widths = [each + more * (room - sum(least)) / (sum(wanted) or 1) for each, more in zip(least, wanted, strict=True)]
    rows = [_row(row, widths, look.STORY, look.STORY, parted=True) for row in ledger.rows]
    spare = group((Placed(x, 0, Rule(each, PENCIL + 1)) for x, each in _columns(widths)), whole=True)
    parts = [_row(ledger.head, widths, look.CAPTION, look.CAPTION, parted=True), *rows, *[spare] * ledger.spare]
    return titled(ledger, width, stack([*parts, Mark(0, 2)]))


@draw_block.register
def _points(block: Points, width: float) -> Panel:
    room = inside(width)
    lead = min(room / 3, max(words(lead, look.RULE_LEAD).width for lead, _ in block.points))
    lines = []
    for first, text in block.points:
        left = paragraph(first, look.RULE_LEAD.inked("game"), lead)
        right = paragraph(text, look.RULE, room - lead - _GAP)
        lines.append(group([Placed(0, 0, left), Placed(lead + _GAP, 0, right)], whole=True))
    return titled(block, width, stack([Mark(0, 0), *lines], 2.5))


@draw_block.register
def _illustration(block: Illustration, width: float) -> Panel:
    drawn = draw_picture(block.data, inside(width), _TALLEST_PICTURE * width, grey=block.grey)
    return titled(block, width, drawn or paragraph("The picture could not be read.", look.ASIDE, inside(width)))


def _columns(widths: Sequence[float]) -> list[tuple[float, float]]:
    """Each one's left edge and width."""
    return list(zip(accumulate((width + _GAP for width in widths), initial=0.0), widths, strict=False))


def _row(cells: Sequence[str], widths: Sequence[float], first: Style, rest: Style, *, parted: bool = False) -> Piece:
    """`parted` gives each cell a rule of its own."""
    columns = _columns(widths)
    texts = group(
        Placed(x, _CELL_PADDING, paragraph(cell, rest if x else first, width))
        for cell, (x, width) in zip(cells, columns, strict=True)
    )
    rules = columns if parted else [(0, sum(columns[-1]))]
    return stack([texts, group(Placed(x, 0, Rule(width, _CELL_PADDING)) for x, width in rules)], whole=True)


_ODDS_GAP = 15.0
_ODDS_ROW_GAP = 2.6
_BAR = 3.2
_BAR_TOP = 10.0
_FIGURE = 16.0
"""Room for ">99"."""
_INKS: dict[str, Ink] = {ink: ink for ink in ("quiet", "danger", "accent", "good", "resource")}


@draw_block.register
def _odds(block: OddsTable, width: float) -> Panel:
    room, (corner, *heads), stretches = inside(width), block.head, block.rows[0][1][0]
    labels = [words(label, look.RULE_LEAD) for label, _ in block.rows]
    left = max(words(corner, look.CAPTION).width, *(label.width for label in labels)) + _ODDS_GAP
    # Columns that a narrow page has no room for go in a further table below.
    columns = even_columns(len(heads), fitting(room - left, _FIGURE * len(stretches), _ODDS_GAP))
    cell = share(room - left, columns, _ODDS_GAP)

    def line(label: Mark, cells: Sequence[Mark]) -> Piece:
        placed = (Placed(left + n * (cell + _ODDS_GAP), 0, mark) for n, mark in enumerate(cells))
        return group([Placed(0, 0, label), *placed], whole=True)

    quiet = look.SMALL.inked("quiet")
    key = flow(
        [words("From left to right:", quiet), *map(_key, stretches), paragraph(block.note, quiet, room)], room, 9
    )
    parts: list[Mark] = []
    for start in range(0, len(heads), columns):
        some = slice(start, start + columns)
        head = line(words(corner, look.CAPTION), [paragraph(each, look.CAPTION, cell) for each in heads[some]])
        rows = (
            line(label, [_bar(bar, cell) for bar in bars[some]])
            for label, (_, bars) in zip(labels, block.rows, strict=True)
        )
        # Whole, since a row of figures means nothing on another page than its heads and key.
        parts.append(stack([stack([head, Rule(room, 1)]), *rows, Mark(0, 0), key], _ODDS_ROW_GAP, whole=True))
    return titled(block, width, stack(parts, 2 * _ODDS_ROW_GAP))


def _bar(chances: Sequence[Chance], width: float) -> Piece:
    """The figures keep their places from row to row, so that they can be read without the colours."""
    ways = sum(chance.ways for chance in chances)
    pitch = min(max(_FIGURE, 0.7 * width / len(chances)), 1.5 * _FIGURE)  # Close enough to be read as one.
    # When ink is saved the tints go, and this rule is left to hold the figures together.
    parts, x = [Placed(0.3, _BAR_TOP + _BAR, Rule(width - 0.6, 0))], 0.0
    for n, chance in enumerate(chances):
        figure = percent(chance.ways, ways).removesuffix("%") if chance.ways else "–"
        parts.append(Placed(n * pitch, 0, words(figure, look.STRONG.inked(_INKS[chance.tone]))))
        if (length := width * chance.ways / ways) > 0.3:
            parts.append(Placed(x, _BAR_TOP, _swatch(chance, length)))
        x += length
    return group(parts, height=_BAR_TOP + _BAR + 1.5, whole=True)


def _swatch(chance: Chance, length: float) -> Shape:
    return Shape(length, _BAR, outline=None, fill=_INKS[chance.tone], strength=0.6, radius=0)


def _key(chance: Chance) -> Piece:
    label = words(chance.label, look.STRONG.inked(_INKS[chance.tone]))
    return group([centred(_swatch(chance, 8), 8, label.height), Placed(11, 0, label)])


_CLOCK = 46.0
_CLOCK_GAP = 10.0
_NARROWEST_CLOCK = 150.0
_MOST_SEGMENTS = 36
"""More would run together, so such a clock shows only how far it has come."""


@draw_block.register
def _clocks(block: Clocks, width: float) -> Panel:
    columns = fitting(inside(width), _NARROWEST_CLOCK, _CLOCK_GAP)
    cell = share(inside(width), columns, _CLOCK_GAP)
    cells = [_named_clock(clock, cell) for clock in block.clocks]
    spares = -len(cells) % columns or columns
    lines = stack([Rule(cell - _CLOCK - _CLOCK_GAP, PENCIL)] * 2)
    cells += [_beside(_clock_face(size, 0), lines) for size in islice(cycle(block.spare), spares)]
    return titled(block, width, stack([Mark(0, 3), table(cells, columns, cell, _CLOCK_GAP, 7), Mark(0, 2)]))


def _named_clock(clock: Track, width: float) -> Piece:
    room = width - _CLOCK - _CLOCK_GAP
    name = stack([paragraph(clock.label, look.STORY, room), paragraph(clock.note, look.ASIDE, room)])
    return _beside(_clock_face(clock.high, 0 if clock.blank else clock.value), name)


def _beside(face: Mark, text: Mark) -> Piece:
    return group(
        [Placed(0, 0, face), Placed(_CLOCK + _CLOCK_GAP, max(0, (_CLOCK - text.height) / 2), text)], whole=True
    )


def _clock_face(size: int, filled: int) -> Drawing:
    def draw(canvas: Canvas, inks: Look, left: float, bottom: float) -> None:
        radius = _CLOCK / 2
        box = left, bottom, left + _CLOCK, bottom + _CLOCK
        canvas.saveState()
        canvas.setStrokeColorRGB(*inks.colour("game"))
        canvas.setFillColorRGB(*inks.colour("game", 0.3))
        canvas.setLineWidth(0.6)
        if filled == size:
            canvas.ellipse(*box, stroke=0, fill=1)
        elif filled:
            canvas.wedge(*box, 90, -360 * filled / size, stroke=1, fill=1)
        canvas.setLineWidth(1.1)
        canvas.ellipse(*box)
        canvas.setLineWidth(0.6)
        canvas.setFillColorRGB(*inks.colour("game"))
        canvas.translate(left + radius, bottom + radius)
        for segment in range(size if size <= _MOST_SEGMENTS else 0):
            canvas.line(0, 0, 0, radius)
            canvas.rotate(-180 / size)
            if segment < filled:  # As on a pip, the spot tells full from empty where the tint is lost.
                canvas.circle(0, radius * 0.66, min(1.7, 30 / size), stroke=0, fill=1)
            canvas.rotate(-180 / size)
        canvas.restoreState()

    return Drawing(_CLOCK, _CLOCK, draw)
