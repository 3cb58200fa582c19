"""The odds of a wager, and what the player should know before rolling it."""

from PySide6.QtWidgets import QWidget

from veilkeeper.core.words import count, percent
from veilkeeper.games.darkness_reforged.odds import Odds, odds
from veilkeeper_qt.widgets.labels import Label, remark
from veilkeeper_qt.widgets.layout import column
from veilkeeper_qt.widgets.odds_bar import OddsBar


class WagerOdds(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bar, self.pushing, self.warning = OddsBar(), remark(), Label(size=13, tone="accent", wrap=True)
        self.setLayout(column(self.bar, self.pushing, self.warning, gap=0, margins=(0, 3, 0, 0)))

    def show_wager(self, pool: int, risk: int, cost: int, cuts: int, *, cuts_lost: bool) -> None:
        found = odds(pool, risk, cost, cuts)
        self.bar.show_odds(found.chances, found.pushable)
        warnings = []
        if risk >= pool:
            warnings.append(f"Risk turns the whole pool{', and adds no dice' if risk > pool else ''}.")
        if cuts_lost:
            warnings.append("Cuts gained now are lost when an Act begins.")
        self.warning.say("\n".join(warnings))
        self.pushing.say(_pushing(found, cuts) if cuts and found.failure else "")


def _pushing(found: Odds, cuts: int) -> str:
    if found.pushable == found.failure:
        return f"{count(cuts, 'Cut')} could push through every failure."
    return f"{count(cuts, 'Cut')} could push through {percent(found.pushable, found.failure)} of failures."
