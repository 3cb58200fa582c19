"""A new Level: what it changes, in large figures, above the form that shares out its points."""

from veilkeeper.core.play.offers import Offer
from veilkeeper.core.words import signed
from veilkeeper.games.opposed_d6.rules.character import Character, ability_bonus
from veilkeeper.games.opposed_d6.rules.levels import renown
from veilkeeper_qt.play.form_dialog import FormDialog
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.story.creation import captioned
from veilkeeper_qt.widgets.labels import Label, remark
from veilkeeper_qt.widgets.layout import card, row


class LevelDialog(FormDialog):
    def __init__(self, session: Session, actor: str, offer: Offer) -> None:
        super().__init__(session, actor, offer)
        level = session.state.need(Character, actor).level
        was, bonus = ability_bonus(level), ability_bonus(level + 1)
        rise = f"{signed(was)} → {signed(bonus)}" if bonus > was else f"stays {signed(was)}"
        levels = Label(f"{level} → {level + 1}", "display", 26, "accent")
        bonuses = Label(rise, "display", 26, "accent" if bonus > was else "plain")
        figures = row((captioned("Level", levels), 1), (captioned("Ability bonus", bonuses), 2))
        self.body.insertWidget(0, card(figures, remark(renown(level + 1)), gap=2))
