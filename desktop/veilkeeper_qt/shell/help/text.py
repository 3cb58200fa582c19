"""One page of the manual, in the theme's type."""

import re
from collections.abc import Iterator

from PySide6.QtGui import (
    QFont,
    QResizeEvent,
    QShowEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from veilkeeper.core.search import Search
from veilkeeper_qt import theme
from veilkeeper_qt.shell.help import index as help_index

_OUR_OWN = re.compile(r"(Ruling|House rule)s?[.:]?")


class ManualText(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Manual")
        self.setFont(theme.font(size=15))
        self.setOpenLinks(False)
        self.topic = ""
        self._pinned = False
        """The heading stays at the top while the text finds its width, until the reader scrolls."""
        self.verticalScrollBar().actionTriggered.connect(self._unpin)

    @property
    def page(self) -> str:
        return self.topic.partition("#")[0]

    def turn_to(self, topic: str) -> None:
        page = topic.partition("#")[0]
        if page != self.page:
            self.setExtraSelections([])
            self.setMarkdown(help_index.pages()[page])
            _style(self.document())
        self.topic, self._pinned = topic, True
        self._scroll_to_heading()

    def mark(self, query: str) -> None:
        """Highlights the query's words."""
        words, marks, look = Search(query), [], QTextCharFormat()
        look.setBackground(theme.colour("accent"))
        look.setForeground(theme.colour("on_accent"))
        for block in _blocks(self.document()) if query.strip() else ():
            for start, end in words.marks(block.text()):
                mark = QTextEdit.ExtraSelection()
                mark.cursor = _span(block, start, end - start)
                mark.format = look
                marks.append(mark)
        self.setExtraSelections(marks)
        # In a long section, the first of them may lie below the edge.
        places = (self.cursorRect(mark.cursor) for mark in marks)
        first = next((place for place in places if place.top() >= 0), None)
        if first and first.bottom() > self.viewport().height():
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + first.top() - self.viewport().height() // 3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scroll_to_heading()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._scroll_to_heading()

    def _unpin(self) -> None:
        self._pinned = False

    def _scroll_to_heading(self) -> None:
        if not self._pinned:
            return
        wanted, layout, top = self.topic.partition("#")[2], self.document().documentLayout(), 0
        for block in _blocks(self.document()):
            if block.blockFormat().headingLevel() and help_index.anchor(block.text()) == wanted:
                # Qt lays a long page out by and by, and until then the bar is too short.
                layout.blockBoundingRect(self.document().lastBlock())
                top = round(layout.blockBoundingRect(block).top()) - theme.px(8)
                break
        self.verticalScrollBar().setValue(top)


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return (document.findBlockByNumber(number) for number in range(document.blockCount()))


def _span(block: QTextBlock, start: int, length: int) -> QTextCursor:
    """`start` counts from the start of the block."""
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + start)
    cursor.setPosition(block.position() + start + length, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _style(document: QTextDocument) -> None:
    """Style sheets do not reach Markdown, so it gets the theme here."""
    editing = QTextCursor(document)
    editing.beginEditBlock()
    document.setDocumentMargin(theme.px(16))
    for block in _blocks(document):
        _style_block(block)
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            _style_table(table)
    editing.endEditBlock()


def _style_table(table: QTextTable) -> None:
    look = table.format()
    look.setBorderCollapse(True)
    look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    look.setBorderBrush(theme.colour("line"))
    look.setCellPadding(theme.px(6))
    look.setTopMargin(theme.px(8))
    look.setBottomMargin(theme.px(10))
    table.setFormat(look)
    for cell in (table.cellAt(0, place) for place in range(table.columns())):
        heading = cell.format()
        heading.setBackground(theme.colour("raised"))
        cell.setFormat(heading)


def _style_block(block: QTextBlock) -> None:
    cursor, spacing = QTextCursor(block), QTextBlockFormat()
    for run in block.textFormats():
        link, bold, look = run.format.isAnchor(), run.format.font().bold(), QTextCharFormat()
        if bold:
            look.setFontWeight(QFont.Weight.DemiBold)  # The heaviest that is bundled. Qt would smear it bolder.
        if link or (bold and _OUR_OWN.fullmatch(block.text()[run.start : run.start + run.length])):
            look.setForeground(theme.colour("accent"))
            look.setFontUnderline(link)
        if link or bold:
            _span(block, run.start, run.length).mergeCharFormat(look)
    if level := block.blockFormat().headingLevel():
        heading = QTextCharFormat()
        heading.setFont(theme.font("display", 28 if level == 1 else 18))
        heading.setForeground(theme.colour("text" if level == 1 else "accent"))
        _span(block, 0, block.length() - 1).setCharFormat(heading)
        spacing.setTopMargin(theme.px(18) if level > 1 else 0)
    if block.blockFormat().hasProperty(QTextBlockFormat.Property.BlockCodeFence):
        spacing.setNonBreakableLines(False)  # Or one long example would make the whole page scroll sideways.
        spacing.setTopMargin(0)
        last = not block.next().blockFormat().hasProperty(QTextBlockFormat.Property.BlockCodeFence)
        spacing.setBottomMargin(theme.px(10) if last else 0)
    elif cursor.currentTable() is None:
        spacing.setBottomMargin(theme.px(7))
    cursor.mergeBlockFormat(spacing)
