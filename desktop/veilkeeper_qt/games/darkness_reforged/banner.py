"""The top bar: the Act and its Objective, Cover, Debts, and the next step."""

from functools import partial
from itertools import takewhile

from PySide6.QtWidgets import QMenu

from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.core.play.forms import Form
from veilkeeper.core.play.offers import GROUP, Offer
from veilkeeper.core.sheet.blocks import Action
from veilkeeper.games.darkness_reforged.play.group import debt_steps
from veilkeeper.games.darkness_reforged.rules.character import Character
from veilkeeper.games.darkness_reforged.rules.records import (
    Act,
    Downtime,
    Group,
    Phase,
    Wager,
    counts_cover,
    owed_debts,
)
from veilkeeper.games.darkness_reforged.rules.status_text import actions_left, debt_in_brief, of_downtime
from veilkeeper_qt.play.offers import fill_menu, label_of
from veilkeeper_qt.session.session import Live, Session
from veilkeeper_qt.widgets.autosave import SavedHeadline
from veilkeeper_qt.widgets.buttons import Button, FigureButton
from veilkeeper_qt.widgets.labels import Elided, Label, caption, literal, restyle, tip
from veilkeeper_qt.widgets.layout import frame, row
from veilkeeper_qt.widgets.menus import add
from veilkeeper_qt.widgets.pips import Pips
from veilkeeper_qt.widgets.stepper import Stepper

_MOST_PIPS = 10
_MOST_DEBTS_LISTED = 12


class DarknessBanner(Live):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: object = None
        self.chapter = Label("", "display", tone="accent")
        self.reactive = Label("Reactive", "caption", tone="danger")
        tip(self.reactive, "The opposition has the initiative in this Act.")
        self.objective = SavedHeadline(
            self.bridge, (Act.KIND, "objective"), "What is this Act’s Objective?", "Objective"
        )
        self.standing = Elided("", "fiction", 17, "quiet")
        self.cover_pips = Pips("Cover", "diamond", "good", 16)
        self.cover_number = Stepper("Cover", 0, 30, tone="good", size=19, inline=True)
        self.cover_most = Label(size=13, tone="quiet")
        self.cover = frame(row(caption("Cover"), self.cover_pips, self.cover_number, self.cover_most, gap=4))
        self.debts = FigureButton("Debts", self._offer_debts)
        self.step = Button("", self._take_step)
        story = self.chapter, self.reactive, (self.objective, 1), (self.standing, 1)
        self.setLayout(row(*story, self.cover, self.debts, self.step, gap=10))
        self.cover_pips.valueChanged.connect(self._set_cover)
        self.cover_number.valueChanged.connect(self._set_cover)

    def refresh(self) -> None:
        state = self.session.state
        phase, act, downtime = state.one(Phase), state.one(Act), state.one(Downtime)
        waiting, unused = state.number_of(Wager), bool(actions_left(state))
        shown = phase, act, downtime.but(actions_left={}), waiting, unused, state.one(Group), counts_cover(state)
        self._show_story(phase, act)
        if shown != self._shown:
            self._shown = shown
            self._show_step(phase, downtime)
            self._show_cover()
        self._show_debts(phase)

    def _show_story(self, phase: Phase, act: Act) -> None:
        in_act = phase.in_act
        self.objective.show_saved(act.objective)
        self.objective.setVisible(in_act)
        self.reactive.setVisible(in_act and act.reactive)
        self.standing.setVisible(not in_act)
        if phase.sheet_only:
            chapter, standing = "", ""
        elif phase.phase == "downtime":
            chapter, standing = "Downtime", of_downtime(self.session.state)
        else:
            chapter = f"Act {act.number}" if in_act else "Prelude"
            anyone = self.session.state.number_of(Character)
            standing = f"Ready for Act {act.number + 1}." if anyone else "Make a character."
        self.chapter.say(chapter)
        self.standing.setText(standing)

    def _show_step(self, phase: Phase, downtime: Downtime) -> None:
        state = self.session.state
        step = self._next_step()
        # A round can end in three ways, which its page sets side by side.
        ends_round = step.key == "waive_change"
        self.step.set_label("End round…" if ends_round else label_of(step))
        self.step.close_for(step.closed)
        due = phase.in_downtime and (downtime.changes_rolled or not actions_left(state))
        restyle(self.step, "look", "main" if due else "")

    def _show_cover(self) -> None:
        group = self.session.state.one(Group)
        self.cover.setVisible(counts_cover(self.session.state))
        self.cover_pips.setVisible(group.cover_max <= _MOST_PIPS)
        self.cover_number.setVisible(group.cover_max > _MOST_PIPS)
        self.cover_pips.show_number(group.cover, 0, group.cover_max)
        self.cover_number.show_number(group.cover, 0, group.cover_max)
        self.cover_most.say(f"of {group.cover_max}" if group.cover_max > _MOST_PIPS else "")
        tip(self.cover, f"Cover {group.cover} of {group.cover_max}")

    def _show_debts(self, phase: Phase) -> None:
        owed = owed_debts(self.session.state)
        due = sum(debt.state == "due" for debt in owed)
        self.debts.setVisible(bool(owed) or not phase.sheet_only)
        self.debts.show_figure(len(owed), "danger" if owed else "quiet", f"{due} due" if due else "")

    def _offer_debts(self) -> None:
        """A Debt can be dealt with from any page."""
        session, menu = self.session, QMenu(self.window())
        for debt in owed_debts(session.state)[:_MOST_DEBTS_LISTED]:
            inner = menu.addMenu(literal("Due: " * (debt.state == "due") + debt_in_brief(debt)))
            add(inner, "Find in the story", partial(session.act, Action(label="", name="debt_scene", subject=debt.key)))
            fill_menu(inner, session, GROUP, debt_steps(debt))
        menu.addSeparator()
        add(menu, "Add a Debt…", partial(session.open_offer, GROUP, "add_debt"))
        add(menu, "All Debts", partial(session.act, Action(label="", name="debts")))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.debts.mapToGlobal(self.debts.rect().bottomLeft()))

    def _set_cover(self, cover: int) -> None:
        self.bridge.perform(Set(path=(Group.KIND, "cover"), value=cover))
        self._show_cover()

    def _next_step(self) -> Offer:
        seat = self.session.seat
        return seat.offer(GROUP, "waive_change") or seat.offers(GROUP, "choice", most=1)[0]

    def _take_step(self) -> None:
        self.bridge.settle()
        step = self._next_step()
        if step.key == "waive_change":
            self.session.act(Action(label="", name="end_round"))
        elif isinstance(step.then, Form):
            self.session.open_offer(GROUP, step.key)
        elif self.session.take_offer(GROUP, step.key):
            self._tell_of_scars()

    def _tell_of_scars(self) -> None:
        """With sheets only, the Act ends with no dialog to say what became of the Cuts."""
        newest = self.session.seat.entries(4)
        told = [*takewhile(lambda entry: entry.kind != "chapter", newest)]
        self.session.told.emit(" ".join(["The Act ended.", *(entry.text for entry in reversed(told))]))
