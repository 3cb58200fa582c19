"""Everything in the window while a campaign is open."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from veilkeeper.core import fields
from veilkeeper.core.paths import Spot
from veilkeeper.core.records import Title
from veilkeeper_qt import theme
from veilkeeper_qt.desk import SHEET, Desk, Live, Page
from veilkeeper_qt.games import panels_for
from veilkeeper_qt.sheet import editors
from veilkeeper_qt.sheet.model import FieldModel
from veilkeeper_qt.sheet.page import SheetPage
from veilkeeper_qt.shell.pages import COMMON_PAGES
from veilkeeper_qt.shell.pickers import Pickers
from veilkeeper_qt.shell.play_column import PlayColumn
from veilkeeper_qt.shell.settings import Settings
from veilkeeper_qt.shell.sidebar import Sidebar
from veilkeeper_qt.shell.transfers import Transfers
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.layout import column, frame, row, rule


class Workspace(Live):
    def __init__(self, desk: Desk, settings: Settings, pickers: Pickers) -> None:
        super().__init__(desk)
        self._settings = settings
        self.transfers = Transfers(desk, pickers)
        self.panels = panels_for(desk)
        listed = [*self.panels.pages(), *COMMON_PAGES]
        sheet = Page(
            SHEET, "Sheet", lambda _: SheetPage(desk, self.panels.new_character, self.transfers.choose_portrait)
        )
        self.pages = {page.key: page for page in (sheet, *listed)}
        self.page_key = SHEET
        self._made: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        self._stack.setMinimumWidth(1)
        self.sidebar = Sidebar(desk, listed, self.panels.new_character)
        self.play = PlayColumn(desk, self.panels)

        self._title_model = FieldModel(desk.bridge, self)
        self._title = frame(row(editors.word_box(self._title_model, self._title_field(), "display", 17), None))
        top = row(
            self._title, (self.panels.banner, 1), Button("Print…", self.print_sheets), gap=10, margins=(14, 8, 16, 8)
        )
        body = row(self.sidebar, rule(upright=True), (self._stack, 1), rule(upright=True), self.play, gap=0)
        self.setLayout(column(frame(top, "panel"), rule(), (body, 1), gap=0))
        desk.page_wanted.connect(self.show_page)
        desk.picture_wanted.connect(self.transfers.choose_picture)
        desk.action_wanted.connect(self.panels.act)

    @property
    def page(self) -> QWidget:
        return self._made[self.page_key]

    def show_page(self, key: str) -> None:
        if key not in self.pages or not self.pages[key].offered(self.desk.state):
            key = SHEET
        if key not in self._made:
            self._made[key] = self.pages[key].make(self.desk)
            self._stack.addWidget(self._made[key])
        self.page_key = key
        self._stack.setCurrentWidget(self.page)
        self.sidebar.mark(key)

    def print_sheets(self) -> None:
        from veilkeeper_qt.printing.dialog import PrintDialog

        self.bridge.settle()
        dialog = PrintDialog(self.desk.window, self._settings, self.desk)
        dialog.told.connect(self.desk.told)
        dialog.open()

    def refresh(self) -> None:
        self._title_model.show_fields([self._title_field()])
        if not self.pages[self.page_key].offered(self.desk.state):
            self.show_page(SHEET)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        side = max(theme.px(180), min(self.width() * 14 // 100, theme.px(260)))
        self.sidebar.setFixedWidth(side)
        self._title.setMinimumWidth(side - theme.px(4))
        self._title.setMaximumWidth(2 * side)
        self.play.setFixedWidth(max(theme.px(390), min(self.width() * 30 // 100, theme.px(640))))

    def _title_field(self) -> fields.Text:
        state = self.desk.state
        return fields.text(Spot.of(state, state.one(Title)).at("name"), "Campaign name", "Name")
