"""The port to listen on, and the addresses at which it can be reached."""

from __future__ import annotations

import contextlib
import errno
import re
import socket
from ipaddress import ip_address, ip_network
from typing import NamedTuple

import psutil

from gamekit.core import GamekitError

# What VPNs, containers and virtual machines call their adapters
VIRTUAL = re.compile(
    r"^(u?tun|tap|ppp|ipsec|wg|zt|docker|br-|bridge|virbr|veth|lxc|lxd|vmnet|vboxnet)"
    r"|vpn|virtual|vmware|tailscale|wireguard|zerotier|nordlynx",
    re.IGNORECASE,
)
# The ranges that routers hand out, the likeliest first
LOCAL_NETWORKS = [ip_network(one) for one in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


class Addresses(NamedTuple):
    here: str  # for a browser on this machine
    room: str  # for phones, if they can reach it
    others: list[tuple[str, str]]  # the name and IP address of each less likely adapter

    def under(self, prefix: str) -> Addresses:
        here = self.here.rstrip("/") + prefix
        room = self.room and self.room.rstrip("/") + prefix
        return Addresses(here, room, self.others)


class Adapter(NamedTuple):
    """These sort with the room's likeliest first."""

    is_virtual: bool
    unlikeliness: int
    name: str
    ip: str


def _family(ip: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in ip else socket.AF_INET


def _url(ip: str, port: int) -> str:
    host = f"[{ip}]" if ":" in ip else ip
    return f"http://{host}:{port}/"


def _adapters(family: socket.AddressFamily) -> list[Adapter]:
    states = psutil.net_if_stats()
    found = []
    for name, entries in psutil.net_if_addrs().items():
        if name in states and not states[name].isup:
            continue
        for entry in entries:
            if entry.family != family:
                continue
            ip = ip_address(entry.address)
            if ip.is_loopback or ip.is_link_local:
                continue
            is_virtual = bool(entry.ptp or VIRTUAL.search(name))
            ranks = [at for at, network in enumerate(LOCAL_NETWORKS) if ip in network]
            found.append(
                Adapter(is_virtual, min(ranks, default=len(LOCAL_NETWORKS)), name, str(ip))
            )
    return sorted(found)


def addresses(ip: str, port: int) -> Addresses:
    """A server on `::` listens on IPv6 alone, as one on 0.0.0.0 does on IPv4."""
    is_private = ip == "localhost"
    is_everywhere = ip == ""
    with contextlib.suppress(ValueError):  # a host's name
        is_private = ip_address(ip).is_loopback
        is_everywhere = ip_address(ip).is_unspecified
    if not is_everywhere:
        return Addresses(_url(ip, port), "" if is_private else _url(ip, port), [])
    here = _url("::1" if ":" in ip else "127.0.0.1", port)
    adapters = _adapters(_family(ip))
    if not adapters:
        return Addresses(here, "", [])
    return Addresses(here, _url(adapters[0].ip, port), [(a.name, a.ip) for a in adapters[1:]])


def tidy_prefix(base_url: str) -> str:
    """The path that begins every address, with a slash at each end."""
    folders = [folder for folder in base_url.split("/") if folder]
    if not all(re.fullmatch(r"[A-Za-z0-9_-]+", folder) for folder in folders):
        raise GamekitError(
            f"--base-url takes a path of letters, digits, - and _, such as /games/, not {base_url}."
        )
    return "/" + "".join(f"{folder}/" for folder in folders)


def claim(ip: str, port: int) -> int:
    """The port, or any free one for 0. Says what to do if it cannot be had."""
    try:
        with socket.create_server((ip, port), family=_family(ip)) as listener:
            return int(listener.getsockname()[1])
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise GamekitError(
                f"Port {port} is busy: stop what is using it, or add --port {port + 1}."
            ) from None
        raise GamekitError(
            f"Cannot listen on {ip}, port {port}: check --ip and --port ({error})."
        ) from None
