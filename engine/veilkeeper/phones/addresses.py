"""Which of this computer's addresses the room's phones can reach."""

import re
from ipaddress import AddressValueError, IPv4Address
from typing import NamedTuple

import ifaddr

from veilkeeper.core.model.reading import quoted
from veilkeeper.core.refusal import Refusal

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|tun|tap|utun|wg|zt|tailscale|ppp)"
    r"|virtual(box| ethernet)|vmware|vpn|wsl",
    re.IGNORECASE,
)


class Address(NamedTuple):
    number: str
    adapter: str


def private_addresses() -> list[Address]:
    """The likeliest to be the room's network comes first, and virtual adapters last."""
    found = [
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        if (ip := IPv4Address(each.ip)).is_private and not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)
    ]
    return sorted(found, key=lambda each: (bool(_VIRTUAL.search(each.adapter)), not each.number.startswith("192.168.")))


def read_place(text: str) -> tuple[str, int]:
    """Reads ADDRESS:PORT. It must be one address, and not one that the internet can reach."""
    address, _, port = text.rpartition(":")
    try:
        ip = IPv4Address(address)
    except AddressValueError:
        ip = None
    if ip is None or not re.fullmatch("[0-9]{1,5}", port) or int(port) > 65535:
        raise Refusal(f"{quoted(text)} is not an address and a port, such as 192.168.1.20:8600.")
    if ip.is_unspecified or not ip.is_private:
        raise Refusal(f"{address} is not a private address. Phones are let in on the room’s own network only.")
    return address, int(port)
