"""What stands around a sheet's blocks: its header, the line that names later pages, and the rules at its foot."""

from datetime import date
from functools import lru_cache
from itertools import accumulate, zip_longest

from veilkeeper.core.sheet.blocks import Header, Reminder
from veilkeeper.core.sheet.fields import Field, Number, Track
from veilkeeper.core.words import shortened
from veilkeeper.paper import look
from veilkeeper.paper.drawers.empty_tracks import without_count
from veilkeeper.paper.drawers.fields import draw_field, is_blank, labelled, needed
from veilkeeper.paper.drawers.portraits import PORTRAIT_WIDTH, draw_portrait
from veilkeeper.paper.forms.marks import is_fillable
from veilkeeper.paper.layout import Panel, even_columns, fitting, heading, inside, share, squeezed
from veilkeeper.paper.look import GAP
from veilkeeper.paper.pieces import Mark, Piece, Placed, Rule, flow, group, stack
from veilkeeper.paper.text.measuring import paragraph, words

_PORTRAIT_TALLEST, _SMALL_PORTRAIT, _BESIDE_A_PORTRAIT = 1.4, 0.12, 3
_NARROWEST_COUNTER = 80.0
_TITLES_WIDTH, _ROOM_FOR_A_LARGE_NAME = 130.0, 210.0
_NARROWEST_DETAIL = 70.0


def draw_header(header: Header, game: str, campaign: str, portrait: bytes | None, width: float) -> Piece:
    if width >= look.NARROW and len(header.counters) <= _BESIDE_A_PORTRAIT:
        return _header(header, game, campaign, portrait, width, PORTRAIT_WIDTH)
    # The counters need the page's whole width, so the portrait stands beside the name alone.
    top = _header(header.but(counters=()), game, campaign, portrait, width, width * _SMALL_PORTRAIT)
    return stack([top, _counters(header.counters, width)], GAP) if header.counters else top


def _header(header: Header, game: str, campaign: str, portrait: bytes | None, width: float, across: float) -> Piece:
    left = across + 10 if portrait else 0
    room = width - left
    to_fill_in = is_fillable() or is_blank(header.name)
    parts: list[Mark] = [_name_and_titles(header.but(details=()) if to_fill_in else header, game, campaign, room)]
    if to_fill_in and header.details:
        parts += [Mark(0, 2), _details_to_fill_in(header.details, room)]
    parts.append(Rule(room, 2 if to_fill_in else 4, "game", 1.6))
    if header.counters:
        parts += [Mark(0, GAP + 1), _counters(header.counters, room)]
    beside = stack(parts)
    if portrait is None:
        return beside
    height = min(max(beside.height, across), across * _PORTRAIT_TALLEST)
    return group([Placed(0, 0, draw_portrait(portrait, height, across)), Placed(left, 0, beside)])


def running_head(name: str, page: int, pages: int, width: float) -> Piece:
    number = words(f"Page {page} of {pages}", look.ASIDE)
    line = group([Placed(0, 0, paragraph(name, look.TITLE, width - 90)), Placed(width - number.width, 2, number)])
    return stack([line, Rule(width, 3, "game", 1.2)])


def _name_and_titles(header: Header, game: str, campaign: str, width: float) -> Piece:
    details = [field for field in header.details if not is_blank(field)]
    # Among the character's details, a bare player's name would read as one more of them.
    players = [field for field in details if field.path[-1] == "player"]
    titles: list[Mark] = [paragraph(game, look.GAME, _TITLES_WIDTH, "right")]
    if campaign:
        titles.append(_dated("" if campaign == header.name.value else campaign))
    if is_fillable() and not is_blank(header.name):
        # Readers search a page's own text, and not what stands in its fields.
        titles.append(paragraph(f"Printed for {shortened(header.name.value, 60)}", look.NOTE, _TITLES_WIDTH, "right"))
    for player in players:
        quiet = look.SMALL.inked("quiet")
        line = flow([words("Played by", quiet), draw_field(player, _TITLES_WIDTH, quiet)], _TITLES_WIDTH, 2)
        titles.append(group([Placed(_TITLES_WIDTH - line.width, 0, line)]))
    right = stack(titles)

    room = width - _TITLES_WIDTH - GAP
    name = draw_field(header.name, room, look.LONG_NAME if room < _ROOM_FOR_A_LARGE_NAME else look.NAME)
    if is_blank(header.name):
        name = stack([name, paragraph(header.name.label, look.NOTE, room)])
    elif name.height > look.NAME.leading:
        name = draw_field(header.name, room, look.LONG_NAME)
    style = look.STORY if room < _ROOM_FOR_A_LARGE_NAME else look.DETAILS
    dot = words("·", style.inked("quiet"))
    marks = [labelled(field, room - 8, style) for field in details if field not in players]
    dotted = [flow([mark, dot], room, 4) for mark in marks[:-1]]
    left = stack([name, flow([*dotted, *marks[-1:]], room, 4)])
    height = max(left.height, right.height)
    return group([Placed(0, height - left.height, left), Placed(width - _TITLES_WIDTH, height - right.height, right)])


def _dated(campaign: str) -> Piece:
    """The day tells this week's sheet from last week's."""
    today, style = date.today(), look.SMALL.inked("quiet")
    parts = [*filter(None, (campaign, f"{today.day} {today:%b %Y}"))]
    between = " · " if words(" · ".join(parts), style).width <= _TITLES_WIDTH else "\n"
    return paragraph(between.join(parts), style, _TITLES_WIDTH, "right")


def _details_to_fill_in(details: tuple[Field, ...], width: float) -> Piece:
    """Each on a line with its label below. The first, which says most, takes what room the others leave."""
    style = look.STORY
    widths = [min(width, max(_NARROWEST_DETAIL, needed(field, style))) for field in details]
    widths[0] = max(widths[0], width - sum(each + GAP for each in widths[1:]))
    cells = []
    for field, each in zip(details, widths, strict=True):
        value = draw_field(field, each, style, ruled=False)
        cells.append(stack([value, Rule(each, 0), paragraph(field.label, look.NOTE, each)], whole=True))
    return flow(cells, width, GAP)


def _note(counter: Number) -> str:
    """A form prints no count beside its ticks, since ticking would make it untrue."""
    return without_count(counter.note, counter) if is_fillable() and isinstance(counter, Track) else counter.note


def _counters(counters: tuple[Number, ...], width: float) -> Piece:
    columns = even_columns(len(counters), fitting(width, _NARROWEST_COUNTER, GAP))
    return stack((_counter_row(counters[at : at + columns], width) for at in range(0, len(counters), columns)), GAP)


def _counter_row(counters: tuple[Number, ...], width: float) -> Piece:
    """One with many boxes takes room from the others."""
    room = width - GAP * (len(counters) - 1)
    # On a narrow page a long run of boxes wraps, so that the labels need not.
    boxed = _NARROWEST_COUNTER if width < look.NARROW else width
    pips = (
        draw_field(each, boxed if each.boxes else width).width * bool(each.boxes or isinstance(each, Track))
        for each in counters
    )
    wanted = (max(each, words(counter.label, look.HEADING).width) for each, counter in zip(pips, counters, strict=True))
    cells = squeezed([max(_NARROWEST_COUNTER, each + 2 * look.PADDING + 1) for each in wanted], room)
    cells = [each + (room - sum(cells)) / len(cells) for each in cells]
    values = [draw_field(each, inside(cell), look.BIG_FIGURE) for each, cell in zip(counters, cells, strict=True)]
    tallest = max(look.BIG_FIGURE.leading, *(value.height for value in values))
    panels = []
    for counter, value, cell in zip(counters, values, cells, strict=True):
        middle = group([Placed(0, (tallest - value.height) / 2, value)], height=tallest)
        body = group([Placed(0, -2, stack([middle, paragraph(_note(counter), look.NOTE, inside(cell) + 4)]))])
        has_figure = counter.boxes and not (counter.blank or is_fillable())
        label = f"{counter.label} · {counter.shown}" if has_figure else counter.label
        panels.append(Panel(cell, heading(label, cell, counter.tone), body, ink=counter.tone))
    height, starts = max(panel.height for panel in panels) - 2, accumulate((each + GAP for each in cells), initial=0.0)
    return group((Placed(x, 0, panel.drawn(height)) for x, panel in zip(starts, panels, strict=False)), whole=True)


_ABOVE_REMINDER = 3.0
_GUTTER = 14.0
_CELL_GAP = 11.0
_NARROWEST_REMINDER = 100.0


@lru_cache(maxsize=8)
def draw_reminders(reminders: tuple[Reminder, ...], width: float) -> Piece:
    columns = even_columns(len(reminders), fitting(width, _NARROWEST_REMINDER, _GUTTER))
    cell = share(width, columns, _GUTTER)
    tables = [_reminder_table(reminder.table, width).width for reminder in reminders if reminder.table]
    if (wide := [each for each in tables if each > cell]) and len(wide) < len(reminders) == columns:
        # Words give way to a wide table, if that keeps all on one row.
        narrower = (cell * columns - sum(wide)) / (columns - len(wide))
        cell = narrower if narrower >= _NARROWEST_REMINDER * 0.8 else cell
    marks = [_reminder(reminder, cell, width) for reminder in reminders]
    cells = [
        Piece(max(cell, mark.width), mark.height + _ABOVE_REMINDER, [Placed(0, _ABOVE_REMINDER, mark)], True)
        for mark in marks
    ]
    return flow(cells, width, _GUTTER)


def _reminder(reminder: Reminder, width: float, widest: float) -> Piece:
    parts: list[Mark] = [paragraph(reminder.title.removesuffix("."), look.STRONG, width)]
    if reminder.text:
        parts.append(paragraph(reminder.text, look.SMALL, width))
    if reminder.table:
        parts.append(_reminder_table(reminder.table, widest))
    return stack(parts)


def _reminder_table(rows: tuple[tuple[str, ...], ...], widest: float) -> Piece:
    """As wide as its words. If the page is not, the widest columns wrap."""
    columns = list(zip_longest(*rows, fillvalue=""))
    widths = [max(words(cell, look.STRONG).width for cell in column) for column in columns]
    widths = squeezed(widths, widest - _CELL_GAP * (len(columns) - 1))
    starts = list(accumulate((width + _CELL_GAP for width in widths), initial=0.0))

    def line(row: tuple[str, ...], style: look.Style) -> Piece:
        cells = (Placed(starts[n], 0, paragraph(cell, style, widths[n])) for n, cell in enumerate(row))
        return group(cells, whole=True)

    head = line(rows[0], look.SMALL.inked("quiet"))
    return stack([head, Rule(starts[-1] - _CELL_GAP, 0), Mark(0, 1), *(line(row, look.SMALL) for row in rows[1:])])
