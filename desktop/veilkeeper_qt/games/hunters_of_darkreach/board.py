"""The fight board, with the clock, who goes next and what their AP can buy."""

from veilkeeper.core.model.records import Waiting
from veilkeeper.games.hunters_of_darkreach.rules.actions import ACTIONS, MOST_HARM
from veilkeeper.games.hunters_of_darkreach.rules.character import TURN_AP
from veilkeeper.games.hunters_of_darkreach.rules.fight import Fight, clock_remark, fighter, out_of
from veilkeeper.games.hunters_of_darkreach.rules.status_text import decided
from veilkeeper_qt.games.fight_board import FightBoard, Tile
from veilkeeper_qt.games.hunters_of_darkreach.banner import MomentumClock
from veilkeeper_qt.play.offers import OfferButton, OfferTiles
from veilkeeper_qt.session.session import Session
from veilkeeper_qt.widgets.labels import Elided, caption, restyle, tip
from veilkeeper_qt.widgets.layout import card, row
from veilkeeper_qt.widgets.pips import Pips
from veilkeeper_qt.widgets.stepper import Stepper


class HuntersBoard(FightBoard):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Hunters", FighterTile)
        self.clock, self.who = MomentumClock(session, 84), Elided("", "display", 20)
        self.ap = Pips("AP left", "diamond", "accent", 18)
        self.ap.setEnabled(False)
        self.deeds, self.end_turn = OfferTiles(session, 108), OfferButton(session, "main")
        self.arrange(card(row((self.who, 1), caption("AP"), self.ap, self.end_turn), self.deeds), self.clock)

    def refresh(self) -> None:
        state = self.session.state
        self.clock.show_fight(fight := state.get(Fight))
        if fight is None:
            self.show_calm("Choose the sides, the Momentum Clock and the opening. Harm and statuses carry over.")
            return
        self.heading.say(fight.heading)
        number = f"Pass {fight.pass_number} · " if fight.round == "hunters" else ""
        self.standing.say("" if fight.duel else f"{number}Momentum {fight.ticks} of {fight.clock}")
        self.rule.say(clock_remark(fight))
        self.tracker.show_turns(fight.turns, fight.members if fight.duel else fight.side, out_of(state, fight))
        acting = fight.turns.acting
        self.show_fight(fight.members, acting=bool(acting), decided=decided(state, fight), open_to_all=not fight.duel)
        if acting:
            self.who.setText(state.actor(acting).name)
            self.ap.show_number(fight.ap, 0, TURN_AP)
            self.end_turn.follow(acting, "end_turn")
            # The game's own reasons are short enough for a tile, and only a waiting roll adds another.
            quick = not state.get(Waiting, acting)
            deeds = (self.session.seat.offer(acting, f"act/{action}", quick=quick) for action in ACTIONS)
            self.deeds.show_offers(acting, list(filter(None, deeds)))
            for action, terms in ACTIONS.items():
                tip(self.deeds.tiles[f"act/{action}"], terms.hint)


class FighterTile(Tile):
    def __init__(self, session: Session, actor_id: str) -> None:
        harm = Stepper(f"Harm of {session.state.actor(actor_id).name}", 0, MOST_HARM, label="Harm", tone="danger")
        status = OfferButton(session, "quiet")
        super().__init__(session, actor_id, harm, status)
        self._harm, self._status = harm, status
        harm.valueChanged.connect(lambda harm: session.take_offer(actor_id, f"harm/{actor_id}", {"harm": harm}))

    def refresh(self) -> None:
        state = self.session.state
        actor, fight = fighter(state, self.actor_id), state.one(Fight)
        marks = {"At the harm limit": actor.at_limit, "Fortified": actor.id in fight.fortified}
        words = *filter(marks.get, marks), *(each.title for each in actor.statuses)
        self.show_fighter(f"Tier {actor.tier}", words, out=actor.id in fight.out, acting=fight.turns.acting == actor.id)
        restyle(self.out, "look", "main" if actor.at_limit and actor.id not in fight.out else "quiet")
        limit = f" of {actor.harm_limit}" if actor.harm_limit else ""
        if limit != self._harm.suffix():
            self._harm.read_as("", room_for=limit)
            self._harm.setSuffix(limit)
        self._harm.show_number(actor.harm)
        self._status.follow(actor.id, f"status/{actor.id}", quick=True)
