"""My collection: its page, and the sheets' actions that keep a thing or copy one in."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QCursor, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QListWidget, QMenu

from veilkeeper.core.model.records import Character
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.search import folded
from veilkeeper.core.sheet.blocks import KEEP, Action
from veilkeeper.core.words import count, shortened
from veilkeeper.exchange import collection
from veilkeeper.exchange.exporting import spare_campaign
from veilkeeper.story.collected import Item, UseItem, item_at, nouns
from veilkeeper_qt.session.session import Live, Session
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import LineBox
from veilkeeper_qt.widgets.files import Pickers, announce_saved
from veilkeeper_qt.widgets.labels import literal, remark
from veilkeeper_qt.widgets.layout import Flow, column, page

_INTRO = "What you have kept from any campaign. Using something copies it, so removing it here changes no campaign."
_HOW = "Choose “Keep in my collection” in the … menu of a thing that you want to use again."
_JSON = "Collection (*.json)"


def answer(session: Session, action: Action) -> None:
    session.attempt(partial(_keep if action.name == KEEP else _offer, session, action.subject))


def _keep(session: Session, path: tuple[str, ...]) -> None:
    session.bridge.settle()
    collection.keep(item := item_at(session.state, path, session.bridge.campaign.picture))
    session.told.emit(f"{item.name} is now in your collection.")


def _offer(session: Session, path: tuple[str, ...]) -> None:
    if not (found := collection.items_for(session.bridge.game.id, path[-1])):
        raise Refusal(f"Your collection has none of these yet. {_HOW}")
    menu, under = QMenu(session.window), session.window.focusWidget()
    for item in found:
        menu.addAction(literal(shortened(item.name, 60)), partial(_use, session, item, "".join(path[1:2])))
    menu.aboutToHide.connect(menu.deleteLater)
    menu.popup(under.mapToGlobal(under.rect().bottomLeft()) if isinstance(under, QAbstractButton) else QCursor.pos())


def _use(session: Session, item: Item, character_id: str) -> None:
    if session.bridge.perform(UseItem(item=item, character=character_id)):
        session.told.emit(f"{item.name} was copied into this campaign.")


class CollectionPage(Live):
    def __init__(self, session: Session, pickers: Pickers) -> None:
        super().__init__(session)
        self._found: list[Item] = []
        self._removed: list[Item] = []
        self._search, self._list, self._note = LineBox("Search", name="Search the collection"), QListWidget(), remark()
        self._list.setAccessibleName("My collection")
        self._use, self._remove = Button("Use it", self._use_chosen, "main"), Button("Remove", self._remove_chosen)
        self._put_back = Button("Put it back", self._undo_removal)
        files = (
            Button("Import…", partial(pickers.open_files, "Import a collection", _JSON, self._import)),
            Button(
                "Export…",
                partial(pickers.save_file, "Export the collection", _JSON, "My collection.json", self._export),
            ),
        )
        tools = Flow(self._use, self._remove, self._put_back, *files, gap=6)
        self.setLayout(column(page("My collection", _INTRO, self._search, (self._list, 100), self._note, tools)))
        self._search.textChanged.connect(self._read)
        self._list.currentRowChanged.connect(self.refresh)
        self._list.activated.connect(self._use.click)

    def refresh(self) -> None:
        item, character = self._chosen(), self.session.character(Character)
        for_sheet = item is not None and item.kind in self.bridge.game.collectable
        self._use.set_label(f"Give it to {shortened(character.name, 24)}" if for_sheet and character else "Use it")
        nothing = "" if item else "Choose something in the list first."
        self._use.close_for(nothing or "Make a character first." * (for_sheet and not character))
        self._remove.close_for(nothing)
        self._put_back.setVisible(bool(self._removed))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._read()

    def _read(self) -> None:
        game, wanted = self.bridge.game, folded(self._search.text().strip())
        try:
            held = collection.items()
            own = [each for each in held if each.game in ("", game.id) and each.kind in nouns(game)]
            others = f"{count(len(held) - len(own), 'more is', 'more are')} for other games." * (len(own) < len(held))
            self._note.say(others if own else f"Nothing for this game yet. {_HOW} {others}")
        except Refusal as refusal:
            own = []
            self._note.say(refusal.reason)
        lines = sorted((f"{nouns(game)[each.kind]} · {each.name}", at) for at, each in enumerate(own))
        lines = [each for each in lines if wanted in folded(each[0])]
        self._list.clear()
        self._found = [own[at] for _, at in lines]
        self._list.addItems([words for words, _ in lines])
        self._list.setCurrentRow(0)
        self.refresh()

    def _chosen(self) -> Item | None:
        return self._found[at] if 0 <= (at := self._list.currentRow()) < len(self._found) else None

    def _use_chosen(self) -> None:
        if item := self._chosen():
            _use(self.session, item, self.session.character_id)

    def _remove_chosen(self) -> None:
        if (item := self._chosen()) and self.session.attempt(partial(collection.remove, item)):
            self._removed.append(item)
        self._read()

    def _undo_removal(self) -> None:
        self.session.attempt(partial(collection.keep, self._removed.pop()))
        self._read()

    def _import(self, paths: list[Path]) -> None:
        def bring_in() -> None:
            added, warnings = collection.import_collection(paths[0])
            self.session.told.emit(" ".join([f"{count(added, 'thing')} came into your collection.", *warnings]))

        self.session.attempt(bring_in)
        self._read()

    def _export(self, path: Path) -> None:
        def write() -> None:
            spare_campaign(self.bridge.campaign, path)
            collection.export_collection(path)
            announce_saved(self.session.window, path, warnings=["Your NPCs’ notes are in it, secret ones too."])

        self.session.attempt(write)
