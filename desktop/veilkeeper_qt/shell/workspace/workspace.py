"""Everything in the window while a campaign is open."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.records import Title
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.sheet import fields
from veilkeeper.core.sheet.blocks import COLLECTION, KEEP, Action
from veilkeeper_qt.games import panels_for
from veilkeeper_qt.session.session import GM_SCREEN, PLAY, SHEET, STORY, WORLD, Live, Page, Session
from veilkeeper_qt.sheet import editors
from veilkeeper_qt.sheet.model import FieldModel
from veilkeeper_qt.sheet.page import SheetPage
from veilkeeper_qt.shell.campaign.current import CurrentCampaign
from veilkeeper_qt.shell.files.transfers import Transfers
from veilkeeper_qt.shell.phones.switch import PHONES, Phones
from veilkeeper_qt.shell.workspace.body import Body
from veilkeeper_qt.shell.workspace.pages import PARTY, common_pages
from veilkeeper_qt.shell.workspace.play_column import PlayColumn
from veilkeeper_qt.shell.workspace.sidebar import Sidebar
from veilkeeper_qt.shell.workspace.top_bar import SharingButtons
from veilkeeper_qt.story.note_box.editor import MARKS
from veilkeeper_qt.story.unsent import UnsentInDialogs
from veilkeeper_qt.story.world.notes import notes_box
from veilkeeper_qt.widgets.buttons import Button, ChoiceButton
from veilkeeper_qt.widgets.files import Pickers
from veilkeeper_qt.widgets.layout import column, frame, row

if TYPE_CHECKING:
    from veilkeeper_qt.shell.phones.page import PhonesPage
    from veilkeeper_qt.shell.workspace.gm_screen.page import GmScreen
    from veilkeeper_qt.story.journal.page import StoryPage

_OPENERS = (*MARKS.values(), '"', "'", "“")
_TYPING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier


class Workspace(Live):
    def __init__(self, session: Session, current: CurrentCampaign, pickers: Pickers, phones: Phones) -> None:
        super().__init__(session)
        self.phones, sharing = phones, phones.sharing
        self._settings = current.settings
        self.transfers = Transfers(session, pickers)
        self.panels = panels_for(session)
        self.panels.setParent(self)  # The session outlives a workspace that is built again.
        UnsentInDialogs(session, self)
        listed = [*self.panels.pages(), *common_pages(current, phones, pickers)]
        listed.sort(key=lambda page: {STORY: 0, PARTY: 1, WORLD: 3}.get(page.key, 2 if page.group == GM_SCREEN else 4))
        self._sharing, self._pickers = sharing, pickers
        sheet = Page(
            SHEET,
            "Sheet",
            lambda _: SheetPage(session, self.panels.new_character, self.change_look, notes_box),
        )
        self.pages = {page.key: page for page in (sheet, *listed)}
        self.page_key = SHEET
        self._played_on = ""
        self._made: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        self._stack.setMinimumWidth(1)
        self.sidebar = Sidebar(session, listed, self.panels.new_character, current.leave)
        self.play = PlayColumn(session, self.panels)

        self._title_model = FieldModel(session.bridge, self)
        title = frame(row(editors.word_box(self._title_model, self._title_field(), "display", 17), None))
        self._print = Button("Print…", self.print_sheets)
        buttons = SharingButtons(session, sharing), self._print
        self.body = Body(session, title, self.panels.banner, buttons, self.sidebar, self._stack, self.play)
        self.setLayout(column(self.body))
        self.body.rearranged.connect(self._place_story)
        session.page_wanted.connect(self._turn_to)
        session.picture_wanted.connect(self._choose_picture)
        session.action_wanted.connect(self._act)

    @property
    def page(self) -> QWidget:
        return self._made[self.page_key]

    def show_page(self, key: str) -> None:
        if key == PLAY:
            key = self._played_on or (STORY if self.session.solo else SHEET)
        if key not in self.pages or not self.pages[key].offered(self.session.state):
            key = SHEET
        if key not in self._made:
            self._made[key] = (
                self._gm_screen if self.pages[key].group == GM_SCREEN else self.pages[key].make(self.session)
            )
            self._stack.addWidget(self._made[key])
        if self.pages[key].group == GM_SCREEN:
            self._gm_screen.turn_to(key)
        self.page_key = key
        self._stack.setAccessibleName(self.pages[key].title)
        if key == STORY or (key == SHEET and not self.session.solo):
            self._played_on = key
        self._place_print()
        if (
            (held := self.window().focusWidget())
            and self._stack.isAncestorOf(held)
            and not self.page.isAncestorOf(held)
        ):
            self.enter_page()  # Or Qt would put the keyboard in the new page's first field.
        self._stack.setCurrentWidget(self.page)
        self._place_story()
        self.sidebar.mark(key)
        self.body.turn_to(self.pages[key].title)

    def enter_page(self) -> None:
        """Gives the keyboard to the page itself. In its first field, a stray key would type over something."""
        self._stack.setFocus()

    def write(self, words: str = "") -> None:
        """Puts the keyboard, and any first words, in whichever note box is in view."""
        page = self._story_page()
        box = (page if page and page.notes.isVisibleTo(page) else self.play.journal).notes.box
        box.setFocus()
        if words:
            box.insertPlainText(words)

    def toggle_phones(self) -> None:
        if self.phones.server:
            self.phones.stop()
        else:
            self.show_page(PHONES)
            cast("PhonesPage", self.page).start()

    def change_look(self) -> None:
        from veilkeeper_qt.story.look import change_look

        self.session.attempt(lambda: change_look(self.session))

    def print_sheets(self) -> None:
        from veilkeeper_qt.printing.dialog import PrintDialog

        self.bridge.settle()
        PrintDialog(self.session.window, self._settings, self.session).open()

    def export_chronicle(self) -> None:
        from veilkeeper_qt.story.journal.chronicle_dialog import open_chronicle

        open_chronicle(self.session, self._settings)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A key that nothing took. A letter begins a line, or the words are lost and their spaces press things."""
        typed = "" if event.modifiers() & ~_TYPING else event.text()
        if typed.isalpha() or typed in _OPENERS:
            self.write(typed)
        elif typed.isdigit():  # An open choice's shortcut would have taken it.
            for choice in self.play.findChildren(ChoiceButton):
                if choice.key == typed and choice.isVisible() and not choice.isEnabled():
                    self.bridge.refused.emit(Refusal(f"{choice.title.text()}: {choice.detail.text()}"))
        else:
            super().keyPressEvent(event)

    def refresh(self) -> None:
        self._title_model.show_fields([self._title_field()])
        self._place_print()
        if not self.pages[self.page_key].offered(self.session.state):
            self.show_page(SHEET)

    @cached_property
    def _gm_screen(self) -> "GmScreen":
        from veilkeeper_qt.shell.workspace.gm_screen.page import GmScreen

        tabs = [page for page in self.pages.values() if page.group == GM_SCREEN]
        return GmScreen(self.session, tabs, self._sharing, self._pickers)

    def _story_page(self) -> "StoryPage | None":
        return cast("StoryPage", self.page) if self.page_key == STORY else None

    def _place_story(self) -> None:
        page, alone = self._story_page(), self.body.abreast == 1
        self.play.show_story(page is None or alone)
        if page:
            page.set_cramped(alone)

    def _place_print(self) -> None:
        self._print.setVisible(not (self.page_key == STORY and self.session.solo))

    def _turn_to(self, key: str) -> None:
        """A step in the top bar that leads to a page takes the keyboard along."""
        self.show_page(key)
        held = self.window().focusWidget()
        if held is self or (held and self.panels.banner.isAncestorOf(held)):
            self.enter_page()

    def _act(self, action: Action) -> None:
        if action.name in (KEEP, COLLECTION):
            from veilkeeper_qt.story.collection import answer

            answer(self.session, action)
        else:
            self.panels.act(action)

    def _choose_picture(self, then: Callable[[bytes], object]) -> None:
        self.transfers.choose_picture(then)

    def _title_field(self) -> fields.Text:
        state = self.session.state
        return fields.text(Spot.of(state, state.one(Title)).at("name"), "Campaign name", "Name")
