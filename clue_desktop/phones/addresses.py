"""The addresses at which phones might reach this computer."""

from dataclasses import dataclass
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "tap", "utun", "wg", "vether")


@dataclass(frozen=True)
class Address:
    """Where the server listens, and what phones are told. They differ only behind a forwarder."""

    bind: str
    shown: str
    network: str = ""
    """The adapter's name, for a person to choose by."""


def addresses() -> list[Address]:
    """The likeliest home network first. Loopback is there only if nothing else is."""
    found = [
        Address(ip.ip, ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    ]
    return sorted(found, key=_unlikeliness) or [Address("127.0.0.1", "127.0.0.1", "No network")]


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    ip = IPv4Address(address.bind)
    virtual = address.network.lower().startswith(_VIRTUAL)
    return ip.is_link_local, virtual, not ip.is_private, not address.bind.startswith("192.168.")
