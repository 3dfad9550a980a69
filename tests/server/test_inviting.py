"""The address that `--lan` offers, and its QR code, with what each system would give."""

import io
import sys
from contextlib import redirect_stdout
from types import SimpleNamespace

import pytest
import rich.console
import segno

from texas42.server.launch import greeting
from texas42.server.launch.addresses import likeliest_first, routers_in

ADDRESS = "http://192.168.1.20:4242"
CODE = [list(map(bool, row)) for row in segno.make_qr(ADDRESS).matrix_iter(border=3)]

LINUX = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
br0\t00000000\t0100000A\t0003\t0\t0\t425\t00000000\t0\t0\t0
lxdbr0\t007AA8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
"""
MACOS = """\
Routing tables

Internet:
Destination        Gateway            Flags           Netif Expire
default            link#18            UCSg            utun3
default            10.0.0.1           UGScIg            en0
default            link#21            UCSIg       bridge100      !
192.168.64         link#21            UC          bridge100      !

Internet6:
default            fe80::%utun0       UGcIg           utun0
"""
WINDOWS_IN_GERMAN = """\
IPv4-Routentabelle\r
Aktive Routen:\r
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35\r
          0.0.0.0          0.0.0.0    192.168.200.1    192.168.200.9      1\r
          0.0.0.0        128.0.0.0     192.168.56.9     192.168.56.1      1\r
     192.168.56.0    255.255.255.0   Auf Verbindung     192.168.56.1    281\r
"""
WINDOWS_OTHERS = {
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1/24",
    "VMware Virtual Ethernet Adapter for VMnet8": "192.168.116.1/24",
    "Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1/24",
    "TAP-Windows Adapter V9": "192.168.200.9/24",
}
MACOS_OTHERS = {"bridge100": "192.168.64.1/24", "utun3": "192.168.9.2/32"}


@pytest.mark.parametrize(
    ("routes", "home", "others"),
    [
        (LINUX, "br0", {"eth1": "192.168.122.1/24", "tun0": "10.8.0.2/24"}),
        (MACOS, "en0", MACOS_OTHERS | {"en5": "192.168.2.1/24"}),
        (WINDOWS_IN_GERMAN, "Intel(R) Wi-Fi 6 AX201 160MHz", WINDOWS_OTHERS),
        (WINDOWS_IN_GERMAN, "Hyper-V Virtual Ethernet Adapter #2", WINDOWS_OTHERS),
        ("", "Intel(R) Wi-Fi 6 AX201 160MHz", WINDOWS_OTHERS),
        ("", "en0", MACOS_OTHERS),
        ("", "wlan0", {"docker0": "172.17.0.1/16", "vboxnet0": "192.168.56.1/24"}),
    ],
    ids=range(7),
)
def test_the_home_network_comes_first_and_the_others_after(routes, home, others):
    useless = [("lo", "127.0.0.1/8"), ("eth2", "169.254.3.4/16")]
    first, *rest = likeliest_first(
        [*useless, *others.items(), (home, "10.0.0.7/24")], routers_in(routes)
    )
    assert first == "10.0.0.7"
    assert set(rest) == {address.partition("/")[0] for address in others.values()}


class Screen(io.TextIOWrapper):
    def __init__(self, encoding, terminal):
        super().__init__(io.BytesIO(), encoding, newline="\n")
        self.isatty = lambda: terminal

    def showing_the_code(self):
        with redirect_stdout(self):
            greeting.show_code(ADDRESS)
        return self.buffer.getvalue().decode(self.encoding)


def in_half_blocks(printed):
    lines = [line[2:] for line in printed.splitlines() if line]
    return [[cell not in lit for cell in line] for line in lines for lit in ("█▀", "█▄")][:-1]


@pytest.fixture(autouse=True)
def terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("FORCE_COLOR", raising=False)


def test_the_printed_code_is_the_address():
    assert in_half_blocks(Screen("utf-8", terminal=False).showing_the_code()) == CODE


def test_a_windows_log_gets_the_code_in_plain_letters():
    lines = Screen("cp1252", terminal=False).showing_the_code().splitlines()
    assert [[cell != "#" for cell in line[2::2]] for line in lines if line] == CODE


@pytest.mark.skipif(sys.platform == "win32", reason="There the real console decides")
def test_a_terminal_shows_it_light_on_dark(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    printed = Screen("utf-8", terminal=True).showing_the_code()
    assert printed.startswith("  \x1b[97;40m█")
    assert in_half_blocks(printed.replace("\x1b[97;40m", "").replace("\x1b[0m", "")) == CODE


def test_the_classic_windows_console_is_sent_no_escapes(monkeypatch):
    """It is coloured by calls to Windows, which are stood in for."""
    screen, colours = Screen("utf-8", terminal=True), set()

    def write_styled(text, style):
        colours.add(str(style))
        screen.write(text)

    window = SimpleNamespace(write_text=screen.write, write_styled=write_styled)
    calls = SimpleNamespace(LegacyWindowsTerm=lambda _: window, WindowsCoordinates=None)
    monkeypatch.setitem(sys.modules, "rich._win32_console", calls)
    monkeypatch.setattr(rich.console, "WINDOWS", True)
    features = SimpleNamespace(vt=False, truecolor=False)
    monkeypatch.setattr(rich.console, "get_windows_console_features", lambda: features)
    screen.fileno = lambda: 1

    assert in_half_blocks(screen.showing_the_code()) == CODE
    assert colours == {"bright_white on black"}
