"""Around the tray: the wager above it, and under it the note of a Debt just taken and the stand-in GM's prompts."""

from PySide6.QtWidgets import QCheckBox, QWidget

from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.core.model.journal import Entry
from veilkeeper.games.darkness_reforged.rules.payment import debt_taken
from veilkeeper.games.darkness_reforged.rules.records import Act, Downtime, HouseRules, Phase, Prompt, Wager, stands_in
from veilkeeper_qt.games.darkness_reforged.prompt_card import PromptCard
from veilkeeper_qt.play.choices import ChoicesView
from veilkeeper_qt.play.stakes import StakesView
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.autosave import SavedLine
from veilkeeper_qt.widgets.labels import tip
from veilkeeper_qt.widgets.layout import clear, column


class DarknessStakes(StakesView):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.stand_in = QCheckBox("Stand-in GM", self.view)
        self.stand_in.hide()
        self.stand_in.clicked.connect(self._switch)
        tip(self.stand_in, "Veilkeeper’s own, for playing alone: it proposes wagers, GM moves and Objectives.")
        self.what.setAccessibleName("Edge")
        self.next.set_label("Next wager")
        tip(self.next, "Set the next wager now. Rolling keeps a waiting prompt as it stands")

    def interlude(self) -> tuple[str, str]:
        state = self.session.state
        if prompts := state.all(Prompt):
            return prompts[0].id, ""
        if state.one(Phase).in_downtime:
            downtime = f"{state.one(Act).number}.{state.one(Downtime).round}"
            return downtime, "Downtime needs no roll. To make one, press Next wager."
        return "", ""

    def beside_heading(self, *, folded: bool) -> list[QWidget]:
        self.stand_in.setChecked(stands_in(self.session.state))
        return [] if folded and self.session.character_id else [self.stand_in]

    def _switch(self, on: bool) -> None:
        self.bridge.perform(Set(path=(HouseRules.KIND, "stand_in"), value=on))
        self.refresh()


class DarknessChoices(ChoicesView):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._debt_id = ""
        self.prompt: PromptCard | None = None
        self._debt_note = column(gap=0)
        self.under_verdict.addLayout(self._debt_note)

    def hint(self) -> str:
        return "" if self.session.state.one(Act).number else super().hint()

    def show_ending(self, ending: Entry | None) -> None:
        if ending and ending.verdict and ending.kind == "debt" and not debt_taken(self.session.state, ending):
            self.verdict.give(ending.verdict)  # It is the Change's, which the debtor did not roll.
        else:
            super().show_ending(ending)

    def refresh(self) -> None:
        super().refresh()
        # A waiting roll comes first, and has the number keys to itself.
        busy = self.bridge.roller.rolling or self.session.waiting(Wager)
        ending, prompts = (None, []) if busy else (self.verdict.last(), self.session.state.all(Prompt))
        self._ask_about_debt(ending)
        self.verdict.setVisible(bool(ending or not prompts))
        self._show_prompts(prompts)

    def _ask_about_debt(self, ending: Entry | None) -> None:
        """Going into Debt stays one key: its note can be written afterwards, or never."""
        debt = debt_taken(self.session.state, ending) if ending else None
        if (debt_id := debt.id if debt else "") != self._debt_id:
            self._debt_id = debt_id
            clear(self._debt_note)
            if debt:
                hint = "Debt’s note: what does the City want?"
                self._note = SavedLine(self.bridge, (*debt.key, "note"), hint, "Debt’s note", 16)
                self._note.returnPressed.connect(self.verdict.setFocus)
                self._debt_note.addWidget(self._note)
        if debt:
            self._note.show_saved(debt.note)

    def _show_prompts(self, prompts: list[Prompt]) -> None:
        if prompts and self.prompt is None:
            self.prompt = PromptCard(self.session)
            self.under_verdict.addWidget(self.prompt)
        if self.prompt:
            if not prompts and self.prompt.isAncestorOf(self.window().focusWidget() or self):
                self.verdict.setFocus()
            self.prompt.show_prompts(prompts)
