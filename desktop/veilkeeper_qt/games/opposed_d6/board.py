"""The fight board: who acts, what is left of their turn, and how everyone stands."""

from veilkeeper.games.opposed_d6.rules.character import LARGEST_POOL, actor_of
from veilkeeper.games.opposed_d6.rules.scenes.fight import helper_of, out_of
from veilkeeper.games.opposed_d6.rules.scenes.morale import BrokenMorale
from veilkeeper.games.opposed_d6.rules.scenes.records import ACTIONS, Fight
from veilkeeper.games.opposed_d6.rules.status_text import decided, order_remark, troubles
from veilkeeper_qt.games.fight_board import FightBoard, Tile
from veilkeeper_qt.games.share_bar import ShareBar
from veilkeeper_qt.play.offers import OfferButton
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.labels import Elided, Label, remark
from veilkeeper_qt.widgets.layout import Flow, card, frame, row
from veilkeeper_qt.widgets.stepper import Stepper

_ORDER = "The GM starts a round with whoever is in most danger. Whoever has acted picks who is next."
_DEEDS = "task", "attack", "power", "move", "other_action", "order", "free_order"


class FighterTile(Tile):
    def __init__(self, session: Session, actor_id: str) -> None:
        points = Stepper(
            f"Hit points of {session.state.actor(actor_id).name}", 0, LARGEST_POOL, label="HP", tone="danger"
        )
        most, bar, morale = Label(size=13, tone="quiet"), ShareBar("danger"), OfferButton(session, "quiet")
        super().__init__(session, actor_id, frame(row(points, most, gap=6)), morale, bar)
        self._points, self._most, self._bar, self._morale = points, most, bar, morale
        points.valueChanged.connect(lambda left: session.take_offer(actor_id, "hit_points", {"points": left}))

    def refresh(self) -> None:
        state = self.session.state
        actor, fight, helper = actor_of(state, self.actor_id), state.one(Fight), helper_of(state, self.actor_id)
        marks = [*["Defeated"] * actor.defeated, *troubles(actor), *[f"helper: {helper}"] * bool(helper)]
        if state.one(BrokenMorale).npc == actor.id:
            marks.insert(0, "Morale broke" + ", but luck can re-roll it" * bool(actor.luck_points.current))
        plain = f"Level {actor.level}" + f" · armor {actor.armor}" * bool(actor.armor)
        self.show_fighter(plain, marks, out=actor.id in fight.fled, acting=fight.turns.acting == actor.id)
        self._points.show_number(actor.hit_points.current, 0, actor.hit_points.max)
        self._most.setText(f"of {actor.hit_points.max}")
        self._bar.show_share(actor.hit_points.current / (actor.hit_points.max or 1))
        self._morale.follow(actor.id, "" if actor.defeated else "morale")
        if actor.defeated and actor.id not in fight.fled:
            self.out.hide()  # The round does not wait for them as it is. The play column's More menu still has both.


class OpposedBoard(FightBoard):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Characters", FighterTile)
        self._who, self._moved = Elided("", "display", 20), Label(tone="quiet")
        self._left = Stepper("Actions left", 0, ACTIONS, label="Actions left", tone="accent")
        self._left.valueChanged.connect(self._correct)
        self._deeds, self._end_turn = {key: OfferButton(session) for key in _DEEDS}, OfferButton(session, "main")
        whose = row((self._who, 1), self._moved, self._left, self._end_turn)
        rule = remark("Two actions, or one and a 10 m move, or a 20 m move.")
        self._abilities = Label(role="fiction", size=16, wrap=True)
        self._abilities.setAccessibleName("Abilities of whoever acts")
        self.arrange(card(whose, self._abilities, Flow(*self._deeds.values(), gap=6), rule))

    def refresh(self) -> None:
        state = self.session.state
        if (fight := state.get(Fight)) is None:
            self.show_calm(_ORDER)
            return
        self.heading.say(f"Round {fight.round}")
        self.rule.say(order_remark(state, fight))
        self.tracker.show_turns(fight.turns, fight.members, out_of(state, fight))
        self.show_fight(fight.members, acting=bool(acting := fight.turns.acting), decided=decided(state, fight))
        if acting:
            self._who.setText(state.actor(acting).name)
            self._abilities.say(" · ".join(each.name for each in actor_of(state, acting).abilities if each.name))
            self._left.show_number(fight.actions)
            self._moved.say(f"moved {fight.moved} m" * bool(fight.moved))
            for key, button in {**self._deeds, "end_turn": self._end_turn}.items():
                button.follow(acting, key)
                # A roll stays set up when the actions run out, and its form tells why it cannot be made.
                if button.offer and button.offer.place == "roll" and not fight.actions:
                    button.close_for(self.session.seat.form(acting, key).closed)

    def _correct(self, actions: int) -> None:
        self.session.take_offer(self.session.seat.overview.turn, "actions", {"actions": actions})
