"""A verdict that outlives its roll, so that dice never lie in the tray unexplained."""

from PySide6.QtCore import Signal

from veilkeeper.campaign import Outcome
from veilkeeper.core.dice import Throw
from veilkeeper_qt.bridge import Bridge, News
from veilkeeper_qt.widgets.verdict import Verdict

Words = tuple[str, str, str]
"""The word, its detail and its tone."""


class LastingVerdict(Verdict):
    lapsed = Signal()

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge.roller)
        self._kept: tuple[Outcome, Throw | None, Words] | None = None
        bridge.changed.connect(self._follow)

    @property
    def kept(self) -> Words | None:
        return self._kept[2] if self._kept and self._kept[1] == self._roller.throw else None

    def keep(self, outcome: Outcome, words: Words) -> None:
        """The words hold until the tray shows other dice, or anything is undone."""
        self._kept = outcome, self._roller.throw, words

    def _follow(self, news: News) -> None:
        if self._kept:
            # Another roll may show the very same faces, and mean something else by them.
            thrown = news.outcome and news.outcome.throw and news.outcome is not self._kept[0]
            if thrown or news.retraced or news.foreign:
                self._kept = None
                self.lapsed.emit()
