"""The top bar: how the crew is holding up."""

from veilkeeper.core.words import count, listed
from veilkeeper.games.keepers_in_the_dark.character import Character
from veilkeeper_qt.desk import Desk, Live
from veilkeeper_qt.widgets.labels import Elided, Label
from veilkeeper_qt.widgets.layout import row


class Banner(Live):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.news = Elided("", "fiction", 19)
        self.setLayout(row(Label("The crew", "display", tone="accent"), (self.news, 1), gap=14))

    def refresh(self) -> None:
        crew = [each for each in self.desk.state.all(Character) if each.here]
        if full := [each.name for each in crew if each.stress_full]:
            self.news.setText(f"The stress track is full for {listed(full)}")
        else:
            edges = count(sum(each.edges for each in crew), "edge")
            self.news.setText(f"{len(crew)} on the job, with {edges} in hand" if crew else "Nobody on the job yet")
        self.news.set_tone("danger" if full else "plain")
