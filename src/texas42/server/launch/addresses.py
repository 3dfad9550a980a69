"""Which of this computer's addresses the phones in the house can reach."""

import re
import subprocess
import sys
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Interface
from pathlib import Path

import ifaddr

_LINUX_ROUTES = Path("/proc/net/route")
_LINUX_DEFAULT = re.compile(r"^\S+\t0{8}\t(\w{8})\t(?:\w+\t){4}0{8}\t", re.MULTILINE)
_NETSTAT_DEFAULT = re.compile(
    r"^\s*(?:default|0\.0\.0\.0 +0\.0\.0\.0) +(\d+(?:\.\d+){3}) ", re.MULTILINE
)
_TUNNEL = re.compile(r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|tunnel|wintun|tailscale|anyconnect")
_VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vbox|vnic|lx[cd]br)|vmnet|virtual|hyper-v")


def house_addresses() -> list[str]:
    """This computer's addresses, the likeliest to be on the home network first."""
    adapters = [
        (adapter.nice_name, f"{address.ip}/{address.network_prefix}")
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    return likeliest_first(adapters, routers_in(_routes()))


def likeliest_first(adapters: list[tuple[str, str]], routers: Sequence[IPv4Address]) -> list[str]:
    """The default route's, unless that is a VPN's. A house may also have no router at all."""
    ranked = []
    for name, text in adapters:
        own = IPv4Interface(text)
        if not (own.ip.is_loopback or own.ip.is_link_local):
            doubts = (
                bool(_TUNNEL.search(name.lower())),
                not any(router in own.network for router in routers),
                bool(_VIRTUAL.search(name.lower())),
                not text.startswith("192.168."),
                not own.ip.is_private,
            )
            ranked.append((doubts, str(own.ip)))
    return [address for _, address in sorted(ranked)]


def is_still_good(host: str, addresses: list[str]) -> bool:
    """Whether to keep to an address. With Wi-Fi and a cable, there are two on one network."""
    return host in addresses and host.rpartition(".")[0] == addresses[0].rpartition(".")[0]


def routers_in(routes: str) -> list[IPv4Address]:
    """The gateways of the default routes, in Linux's table or in what `netstat -rn` prints."""
    packed = (int(digits, 16) for digits in _LINUX_DEFAULT.findall(routes))
    return [
        *(IPv4Address(number.to_bytes(4, sys.byteorder)) for number in packed),
        *map(IPv4Address, _NETSTAT_DEFAULT.findall(routes)),
    ]


def _routes() -> str:
    try:
        if sys.platform == "linux":
            return _LINUX_ROUTES.read_text("ascii", "replace")
        listed = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=5)
        return listed.stdout.decode("ascii", "replace")
    except (OSError, subprocess.TimeoutExpired):
        return ""
