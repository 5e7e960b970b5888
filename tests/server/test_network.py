"""Which addresses are printed. The adapters are made up, and nothing listens on them."""

import socket
from types import SimpleNamespace

import pytest

from gamekit.cli.serve import _announce
from gamekit.server.network import addresses


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(cards, down=(), tunnels=()):
        def entry(name, ip):
            family = socket.AF_INET6 if ":" in ip else socket.AF_INET
            return SimpleNamespace(family=family, address=ip, ptp=ip if name in tunnels else None)

        entries = {name: [entry(name, ip) for ip in ips.split()] for name, ips in cards.items()}
        states = {name: SimpleNamespace(isup=name not in down) for name in cards}
        monkeypatch.setattr("psutil.net_if_addrs", lambda: entries)
        monkeypatch.setattr("psutil.net_if_stats", lambda: states)

    return plug_in


def test_only_addresses_of_the_family_that_is_listened_on_are_given(adapters):
    adapters({"lo": "127.0.0.1 ::1", "eth0": "192.0.2.7 fe80::1%eth0 2001:db8::7"})
    assert addresses("0.0.0.0", 80) == ("http://127.0.0.1:80/", "http://192.0.2.7:80/", [])
    assert addresses("::", 80) == ("http://[::1]:80/", "http://[2001:db8::7]:80/", [])


@pytest.mark.parametrize(
    "first",
    ["utun3", "tun0", "wg0", "docker0", "Tailscale", "vEthernet (WSL)", "Office VPN", "corp0"],
)
def test_the_room_is_not_sent_to_a_vpn_or_a_container(adapters, first):
    adapters({first: "192.168.9.2", "Wi-Fi": "10.0.0.7"}, tunnels=["corp0"])
    where = addresses("0.0.0.0", 80)
    assert (where.room, where.others) == ("http://10.0.0.7:80/", [(first, "192.168.9.2")])


def test_an_adapter_that_is_down_is_left_out(adapters):
    adapters({"eth0": "192.168.1.7"}, down=["eth0"])
    assert addresses("0.0.0.0", 80) == ("http://127.0.0.1:80/", "", [])


@pytest.mark.parametrize(
    ("ip", "room"),
    [("127.0.0.1", ""), ("::1", ""), ("localhost", ""), ("192.0.2.7", "http://192.0.2.7:80/")],
)
def test_one_address_is_the_rooms_unless_it_is_loopback(ip, room):
    assert addresses(ip, 80).room == room


def test_the_likeliest_address_alone_gets_a_qr_code(adapters, capsys, monkeypatch):
    codes = []
    code = SimpleNamespace(terminal=lambda compact: None)
    monkeypatch.setattr("segno.make", lambda address: codes.append(address) or code)
    adapters({"tun0": "10.8.0.2", "wlan0": "192.168.1.7"})
    _announce(addresses("0.0.0.0", 80))
    assert codes == ["http://192.168.1.7:80/"]
    assert "on tun0 instead, stop and start with --ip 10.8.0.2" in capsys.readouterr().out
