"""The GM's page for phones: the code to join by, who is on, and what to try when nobody gets through."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import QCheckBox, QLabel

from veilkeeper.core.model.records import Character
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import shortened
from veilkeeper.phones.access import Access
from veilkeeper.phones.addresses import private_addresses
from veilkeeper.phones.server import PortTaken
from veilkeeper_qt import system, theme
from veilkeeper_qt.session.session import Live, Session
from veilkeeper_qt.shell.phones.switch import Phones
from veilkeeper_qt.widgets.buttons import Button
from veilkeeper_qt.widgets.editors import Picker
from veilkeeper_qt.widgets.labels import Label, caption, remark, tip
from veilkeeper_qt.widgets.layout import Flow, card, clear, column, frame, page, row
from veilkeeper_qt.widgets.qr_code import qr_code

_INTRO = "Players use their own phones as sheets and dice, over the room’s Wi-Fi. No secret is sent to a phone."
_PATIENCE_MS = 45_000
_FIREWALLS = {
    "mac": "In System Settings > Network > Firewall > Options, allow Veilkeeper.",
    "windows": "In Windows Security > Firewall > Allow an app, tick Veilkeeper, and make this network Private.",
    "linux": "Let port {port} through the firewall, as with: sudo ufw allow {port}/tcp",
}


class PhonesPage(Live):
    """The code is on the table view, and its short form works, only while this page is in sight."""

    def __init__(self, session: Session, phones: Phones) -> None:
        super().__init__(session)
        self._phones = phones
        self._listed: object = None
        self._problem, self._advice = Label(tone="danger", wrap=True), Label(tone="accent", wrap=True)
        self._start = Button("Let phones join", self.start, "main")
        self._other_port = Button("Use another port", partial(self.start, port=0))
        self._code, self._url = QLabel(), Label("", "strong", 17, wrap=True)
        self._short = Label("", "display", 30, "accent", wrap=True)
        self._code.setAccessibleName("QR code to join by")
        self._address, self._locked, self._list = Picker("Network"), QCheckBox("Lock the table"), column(gap=4)
        self._address.picked.connect(lambda address: self.start(address=address))
        self._locked.clicked.connect(lambda on: self._change(lambda access: access.change(locked=on)))
        tip(self._locked, "No new phone can join, and phones can change nothing. The X-Card still works.")
        typing = column(remark("Scan it, or open this address and type the code."), self._url, self._short, None)
        tools = Flow(
            self._locked, Button("New code", partial(self._change, Access.renew)), Button("Turn off", phones.stop)
        )
        invitation = card(row(self._code, (typing, 1), gap=16), self._address)
        self._on = frame(column(invitation, self._advice, caption("Phones"), self._list, frame(tools)))
        off = row(self._start, self._other_port, None)
        self.setLayout(column(page("Phones", _INTRO, self._problem, off, self._on)))
        self._problem.hide()
        self._other_port.hide()
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self.refresh)
        phones.changed.connect(self._follow_session)

    def start(self, address: str = "", port: int | None = None) -> None:
        self._patience.start()
        try:
            self._phones.start(self.session, address, port)
        except Refusal as refusal:
            self._problem.say(refusal.reason)
            self._other_port.setVisible(isinstance(refusal, PortTaken))
        else:
            self._problem.hide()
            self._other_port.hide()

    def refresh(self) -> None:
        host, server = self._phones.host, self._phones.server
        self._start.setVisible(server is None)
        self._on.setVisible(server is not None)
        if not (host and server and self.isVisible()):
            self._phones.sharing.invite(None)
            return
        if not host.access.short_code:
            host.access.show_short_code(True)
        short = f"{host.access.short_code[:4]} {host.access.short_code[4:]}".strip()
        self._phones.sharing.invite((server.join_url, server.url, short))
        ratio = self.devicePixelRatioF()
        (code := QPixmap.fromImage(qr_code(server.join_url, round(theme.px(220) * ratio)))).setDevicePixelRatio(ratio)
        self._code.setPixmap(code)
        self._url.setText(server.url)
        self._short.setText(short or "Too many wrong guesses. Press New code.")
        others = {server.address: "this computer", **dict(private_addresses())}
        self._address.offer((number, f"Network: {number} ({adapter})") for number, adapter in others.items())
        self._address.set_value(server.address)
        self._address.setVisible(len(others) > 1)
        self._locked.setChecked(host.access.kept.locked)
        self._advice.say("" if server.visited or self._patience.isActive() else _advice(server.port))
        self._list_phones(host.access, {viewer.phone for viewer in host.viewers})

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._patience.start()
        self.refresh()

    def hideEvent(self, _event: QHideEvent) -> None:
        if not self._phones.sharing.arranger.covering:  # The table view then stands in this window's place.
            self._phones.sharing.invite(None)

    def _list_phones(self, access: Access, connected: set[int]) -> None:
        cast = [(each.id, shortened(each.name)) for each in self.session.state.all(Character) if not each.retired]
        if (listed := (access.kept.phones, connected, cast)) == self._listed:
            return
        self._listed = listed
        clear(self._list)
        if not access.kept.phones:
            self._list.addWidget(remark("No phone has joined yet."))
        for phone in access.kept.phones:
            name = f"Phone {phone.number}"
            plays = Picker(f"Who {name.lower()} plays", [("", "Watching" if phone.watching else "Nobody yet"), *cast])
            plays.set_value(phone.character)
            plays.picked.connect(partial(self._give, phone.number))
            remove = Button("Remove", partial(self._change, partial(Access.remove, number=phone.number)))
            remove.setAccessibleName(f"Remove {name.lower()}")
            status = Label("connected", tone="good") if phone.number in connected else Label("offline", tone="quiet")
            self._list.addLayout(row(Label(name, "strong"), status, None, plays, remove))

    def _give(self, number: int, character: str) -> None:
        self._change(lambda access: access.give(number, character))

    def _change(self, change: Callable[[Access], object]) -> None:
        if host := self._phones.host:
            self.session.attempt(partial(change, host.access))
            self._phones.phones_changed()


def _advice(port: int) -> str:
    firewall = _FIREWALLS["mac" if system.MAC else "windows" if system.WINDOWS else "linux"].format(port=port)
    steps = (
        "Put the phones and this computer on the same Wi-Fi. A guest network often keeps them apart.",
        "Turn off any VPN, on both.",
        firewall,
        "As a last resort, start a hotspot on one phone, and join it from this computer and the others.",
    )
    return "\n".join(
        ("No phone has got through yet. If one has tried:", *(f"{n}. {s}" for n, s in enumerate(steps, 1)))
    )
