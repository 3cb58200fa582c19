"""What Opposed d6 draws specially. Pages and dialogs are imported when they are first opened."""

from veilkeeper.core.play.offers import Offer
from veilkeeper.core.sheet.blocks import Action
from veilkeeper_qt.games.opposed_d6.banner import OpposedBanner
from veilkeeper_qt.games.opposed_d6.stakes import OpposedStakes
from veilkeeper_qt.games.panels import Panels
from veilkeeper_qt.session.session import Page, Session
from veilkeeper_qt.widgets.dialog import Dialog


class OpposedPanels(Panels):
    def __init__(self, session: Session) -> None:
        super().__init__(session, banner=OpposedBanner(session), stakes=OpposedStakes(session))

    def pages(self) -> list[Page]:
        return [
            self.page("fight", "Fight", "board:OpposedBoard"),
            self.page("chase", "Chases and clues", "chase_page:chase_page"),
            self.page("catalogue", "Catalogue", "catalogue_page:CataloguePage"),
        ]

    def act(self, action: Action) -> None:
        self.session.go(action.name)

    def dialog_for(self, actor: str, offer: Offer) -> Dialog:
        if offer.key != "level_up":
            return super().dialog_for(actor, offer)
        from veilkeeper_qt.games.opposed_d6.level_dialog import LevelDialog

        return LevelDialog(self.session, actor, offer)


PANELS = OpposedPanels
