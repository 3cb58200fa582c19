"""The stakes, which give way to a chase so that F5 rolls its round."""

from veilkeeper.core.play.offers import GROUP
from veilkeeper.games.opposed_d6.rules.scenes.records import Chase, Fight
from veilkeeper_qt.play.stakes import StakesView
from veilkeeper_qt.widgets.keyboard.key_names import key_hint


class OpposedStakes(StakesView):
    def interlude(self) -> tuple[str, str]:
        state = self.session.state
        if (chase := state.get(Chase)) is None or chase.outcome or state.get(Fight):
            return "", ""
        words = f"F5 rolls round {chase.round + 1} of the chase. For a task or an attack, press Next roll."
        return f"{chase.mark}/{chase.round}", key_hint(words)

    def roll(self) -> None:
        if self.folded and not self.bridge.roller.rolling:
            self.session.take_offer(GROUP, "chase_round")
        else:
            super().roll()
