"""The pages that follow the sheets in a table pack."""

from collections.abc import Iterator

from veilkeeper.core.pack import Chart, Clocks, Ledger, OddsTable, Pack, Points
from veilkeeper.paper.charts import draw_chart, draw_ledger, draw_points, narrowest_chart
from veilkeeper.paper.cut_cards import lay_out_deck
from veilkeeper.paper.dials import draw_clocks
from veilkeeper.paper.layout import lay_out
from veilkeeper.paper.odds_bars import draw_odds
from veilkeeper.paper.pieces import Piece
from veilkeeper.paper.shapes import draw_block, narrowest

draw_block.register(Chart, draw_chart)
draw_block.register(Ledger, draw_ledger)
draw_block.register(Points, draw_points)
draw_block.register(OddsTable, draw_odds)
draw_block.register(Clocks, draw_clocks)
narrowest.register(Chart, narrowest_chart)


def lay_out_pack(
    pack: Pack, game: str, campaign: str, width: float, height: float
) -> Iterator[tuple[str, list[Piece]]]:
    """Each part's title and pages. They are for a pencil, and never hold form fields."""
    for sheet in (pack.group, pack.rules):
        yield sheet.header.name.value, lay_out(sheet, game, campaign, None, width, height)
    if pack.deck:
        yield pack.deck.title, lay_out_deck(pack.deck, width, height)
