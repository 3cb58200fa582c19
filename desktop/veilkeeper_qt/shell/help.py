"""The manual."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QFrame, QTextBrowser

import veilkeeper_data
from veilkeeper_qt import theme
from veilkeeper_qt.widgets.editors import Picker
from veilkeeper_qt.widgets.layout import column, row

_FOLDER = veilkeeper_data.FOLDER / "manual"
FIRST_PAGE = "start"


class Manual(QFrame):
    def __init__(self, topic: str = FIRST_PAGE) -> None:
        super().__init__()
        self._pages = {path.stem: path.read_text(encoding="utf-8") for path in sorted(_FOLDER.glob("*.md"))}
        titles = {name: text.partition("\n")[0].lstrip("# ") for name, text in self._pages.items()}
        self._topics = Picker("Page of the manual", sorted(titles.items(), key=lambda page: page[0] != FIRST_PAGE))
        self._topics.picked.connect(self.turn_to)
        self.text = QTextBrowser()
        self.text.setAccessibleName("Manual")
        self.text.setProperty("look", "page")
        self.text.setFont(theme.font(size=15))
        self.text.setOpenLinks(False)
        self.text.anchorClicked.connect(self._follow_link)
        self.setLayout(column(row(self._topics, None), (self.text, 1), margins=(20, 14)))
        self.turn_to(topic)

    def turn_to(self, topic: str) -> None:
        self._topics.set_value(topic)
        self.text.setMarkdown(self._pages[self._topics.value()])
        self.text.document().setDocumentMargin(theme.px(16))
        _dress(self.text.document())

    def _follow_link(self, link: QUrl) -> None:
        if (topic := link.path().removesuffix(".md")) in self._pages:
            self.turn_to(topic)


def _dress(document: QTextDocument) -> None:
    """Style sheets do not reach Markdown, so headings and tables get the theme here."""
    block = document.begin()
    while block.isValid():
        cursor, spacing = QTextCursor(block), QTextBlockFormat()
        if level := block.blockFormat().headingLevel():
            heading = QTextCharFormat()
            heading.setFont(theme.font("display", 28 if level == 1 else 18))
            heading.setForeground(theme.colour("text" if level == 1 else "accent"))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(heading)
            spacing.setTopMargin(theme.px(18) if level > 1 else 0)
        if cursor.currentTable() is None:
            spacing.setBottomMargin(theme.px(7))
        cursor.mergeBlockFormat(spacing)
        block = block.next()
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            look = table.format()
            look.setBorderCollapse(True)
            look.setBorderBrush(theme.colour("line"))
            look.setCellPadding(theme.px(5))
            look.setBottomMargin(theme.px(10))
            table.setFormat(look)
