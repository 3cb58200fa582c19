"""The top bar: how the crew is holding up."""

from veilkeeper.games.keepers_in_the_dark import standing
from veilkeeper_qt import theme
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.widgets.labels import Elided, Label
from veilkeeper_qt.widgets.layout import row


class Banner(Live):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.news = Elided("", "fiction", 19)
        self.news.setMinimumWidth(theme.px(260))  # With less, the bar takes a line of its own.
        self.setLayout(row(Label("The crew", "display", tone="accent"), (self.news, 1), gap=14))

    def refresh(self) -> None:
        self.news.setText(standing.of_crew(self.desk.state))
        self.news.set_tone("danger" if standing.overstressed(self.desk.state) else "plain")
