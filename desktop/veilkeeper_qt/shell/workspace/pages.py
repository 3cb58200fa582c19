"""The pages that every game has."""

from functools import partial

from PySide6.QtWidgets import QWidget

from veilkeeper.core.model.state import State
from veilkeeper.core.sheet.blocks import Action, Line, Lines, Rows
from veilkeeper.story.house_rules import house_rule_rows
from veilkeeper.story.plans import plan_rows
from veilkeeper.story.world.cast import Binned, RestoreCharacter
from veilkeeper_qt.session.session import GM_SCREEN, STORY, Page, Session
from veilkeeper_qt.session.settings import Settings
from veilkeeper_qt.sheet.view import BlocksView
from veilkeeper_qt.shell.campaign.backing_up import BACKUPS
from veilkeeper_qt.shell.campaign.current import CurrentCampaign
from veilkeeper_qt.shell.phones.switch import PHONES, Phones
from veilkeeper_qt.shell.sharing.controller import Sharing
from veilkeeper_qt.story.world.notes import notes_box
from veilkeeper_qt.widgets.files import Pickers
from veilkeeper_qt.widgets.layout import column, frame, page, scrolled

WORLD, MANUAL = "world", "rules"
_STORY, CAMPAIGN = "Story", "Campaign"
PARTY = "party"


def _story(settings: Settings, session: Session) -> QWidget:
    from veilkeeper_qt.story.journal.page import StoryPage

    return StoryPage(session, settings)


def _tables(pickers: Pickers, session: Session) -> QWidget:
    from veilkeeper_qt.story.random_tables.page import TablesPage

    return scrolled(TablesPage(session, pickers))


def _world(pickers: Pickers, session: Session) -> QWidget:
    from veilkeeper_qt.story.world.page import WorldPage

    return WorldPage(session, pickers)


def _party(session: Session) -> QWidget:
    from veilkeeper_qt.shell.workspace.gm_screen.party import PartyView

    return PartyView(session)


def _plans(session: Session) -> QWidget:
    return scrolled(frame(column(BlocksView(session, plan_rows, notes_box), None)))


def _safety(sharing: Sharing, session: Session) -> QWidget:
    from veilkeeper_qt.story.safety.page import safety_page

    return safety_page(session, sharing.show_boundaries, sharing.toggle_x_card)


def _house_rules(session: Session) -> QWidget:
    intro = "How this table plays. The settings fill gaps in the game’s text, and are the app’s own, not the author’s."
    return page("House rules", intro, BlocksView(session, house_rule_rows))


def _collection(pickers: Pickers, session: Session) -> QWidget:
    from veilkeeper_qt.story.collection import CollectionPage

    return CollectionPage(session, pickers)


def _manual(session: Session) -> QWidget:
    from veilkeeper_qt.shell.help.manual import Manual

    return Manual(session.bridge.game.id)


def _backups(current: CurrentCampaign, _session: Session) -> QWidget:
    from veilkeeper_qt.shell.campaign.backups_page import backups_page

    return backups_page(current)


def _binned(state: State) -> Rows:
    lines = tuple(
        Line(key=each.id, label=each.name, actions=(Action(label="Bring back", move=RestoreCharacter(binned=each.id)),))
        for each in reversed(state.all(Binned))
    )
    return ((Lines(key="bin", title="Deleted characters", hint="The bin is empty.", lines=lines),),)


def _bin(session: Session) -> QWidget:
    return page("Bin", "Deleted characters wait here for as long as the campaign lasts.", BlocksView(session, _binned))


def _phones(phones: Phones, session: Session) -> QWidget:
    from veilkeeper_qt.shell.phones.page import PhonesPage

    return PhonesPage(session, phones)


def common_pages(current: CurrentCampaign, phones: Phones, pickers: Pickers) -> tuple[Page, ...]:
    sharing = phones.sharing
    return (
        Page(PARTY, "Party", _party, group=GM_SCREEN),
        Page("plans", "Plans", _plans, group=GM_SCREEN),
        Page(STORY, "Story", partial(_story, current.settings), group=_STORY),
        Page(WORLD, "World", partial(_world, pickers), group=_STORY),
        Page("tables", "Tables", partial(_tables, pickers), group=_STORY),
        Page("safety", "Safety tools", partial(_safety, sharing), group=CAMPAIGN),
        Page(PHONES, "Phones", partial(_phones, phones), group=CAMPAIGN),
        Page("house_rules", "House rules", _house_rules, group=CAMPAIGN),
        Page("collection", "My collection", partial(_collection, pickers), group=CAMPAIGN),
        Page(BACKUPS, "Backups", partial(_backups, current), group=CAMPAIGN),
        Page(MANUAL, "Rules and help", _manual, group=CAMPAIGN),
        Page("bin", "Bin", _bin, lambda state: state.number_of(Binned) > 0, CAMPAIGN),
    )
