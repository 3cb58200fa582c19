"""The selected character's sheet."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt

from veilkeeper.core.model.records import Character
from veilkeeper.core.model.state import State
from veilkeeper.core.sheet.blocks import Rows, Sheet, fields_in
from veilkeeper.story.world.cast import SetPresence
from veilkeeper_qt.session.session import Live, Session
from veilkeeper_qt.sheet.drawers import ProseBox, outline
from veilkeeper_qt.sheet.header import HeaderWidget
from veilkeeper_qt.sheet.model import FieldModel
from veilkeeper_qt.sheet.view import BlocksView
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.labels import Label, breakable, remark
from veilkeeper_qt.widgets.layout import card, column, discard, frame, long_column, row, scrolled


class SheetPage(Live):
    def __init__(
        self,
        session: Session,
        new_character: Callable[[], None],
        choose_portrait: Callable[[], None],
        prose_box: ProseBox,
    ) -> None:
        super().__init__(session)
        self._choose_portrait = choose_portrait
        self._sheet: tuple[State, str, Sheet | None] | None = None
        self._header_model = FieldModel(session.bridge, self)
        self._header: HeaderWidget | None = None
        self._outline: Any = None
        self.blocks = BlocksView(session, self._rows, prose_box)
        self._absence = remark()
        self._absent = frame(row((self._absence, 1), Button("Bring back", self._bring_back), margins=(12, 6)), "inset")
        self._empty = card(
            Label("Nobody here yet", "display", 24),
            remark("Each character's sheet appears here, and is edited in place."),
            row(Button("Make a character…", new_character, "main"), None),
        )
        self._column = long_column(self._absent, self._empty, self.blocks, None, gap=8, margins=(20, 10, 10, 14))
        self._scroll = scrolled(frame(self._column))
        # The bar keeps its room, or the whole sheet would be laid out again whenever its rows outgrew the window.
        self._scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self._scroll.verticalScrollBar()
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda _low, high: bar.setEnabled(high > 0))
        self.setLayout(column(self._scroll))

    def refresh(self) -> None:
        sheet, character = self._described(), self.session.character(Character)
        self._empty.setVisible(sheet is None)
        self._absent.setVisible(character is not None and not character.here)
        if character:
            self._absence.setText(f"{breakable(character.name)} is {'retired' if character.retired else 'away'}.")
        header = sheet.header if sheet else None
        self._header_model.show_fields(fields_in(header))
        shape = header and outline(header.but(portrait=""))
        if shape != self._outline:
            self._outline = shape
            if self._header:
                self._column.removeWidget(self._header)
                discard(self._header)
            self._header = HeaderWidget(self.session, self._header_model, header) if header else None
            if self._header:
                self._header.portrait.clicked.connect(self._choose_portrait)
                self._column.insertWidget(0, self._header)
                self._header.show()
            self._scroll.verticalScrollBar().setValue(0)
        elif self._header and header:
            self._header.show_header(header)

    def _rows(self, _state: State) -> Rows:
        sheet = self._described()
        return sheet.rows if sheet else ()

    def _described(self) -> Sheet | None:
        """Worked out once for the header and the blocks together."""
        state, character = self.session.state, self.session.character(Character)
        if self._sheet is None or self._sheet[:2] != (state, self.session.character_id):
            sheet = state.game.whole_sheet(state, character, "screen") if character else None
            self._sheet = state, self.session.character_id, sheet
        return self._sheet[2]

    def _bring_back(self) -> None:
        self.bridge.perform(SetPresence(character=self.session.character_id, presence="here"))
