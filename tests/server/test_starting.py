"""`texas42` and `texas42 serve`, run as a person runs them, with a stand-in for the browser."""

import re
import socket
import subprocess
import sys

import pytest

from tests.support.crowd import start_table
from tests.support.server import TEXAS42, Server, texas42, wait_for
from texas42.server.launch import Plan, network
from texas42.server.launch.addresses import house_addresses


class Browser:
    """Notes each address that it is asked to open."""

    def __init__(self, folder):
        self._opened = folder / "opened"
        self._opened.touch()
        script = folder / "browser.py"
        script.write_text(f"import sys; print(sys.argv[1], file=open({str(self._opened)!r}, 'a'))")
        self.env = {"BROWSER": f"{sys.executable} {script} %s"}
        self.codes = []

    def sign_in(self, server):
        lines = wait_for(lambda: self._opened.read_text().split()[len(self.codes) :], "a browser")
        code = re.fullmatch(rf"{server.url}/move#([\w-]+)&home", lines[0])[1]
        self.codes.append(code)
        arrival = server.client().post("/api/moves/arrive", json={"code": code})
        return server.client(arrival.json()["token"])


def games(person):
    return [game["id"] for game in person.get("/api/tables").json()["games"]]


def test_the_same_player_and_games_at_every_start(tmp_path):
    browser = Browser(tmp_path)
    with Server(tmp_path, command=TEXAS42, env=browser.env) as server:
        table = start_table([browser.sign_in(server)])
        assert games(server.player("A visitor")) == []

        second = texas42("--data", server.data, "--port", server.port, **browser.env)
        assert (second.returncode, second.stderr) == (0, "")
        assert f"already running at {server.url}" in second.stdout
        assert games(browser.sign_in(server)) == [table]

        house = texas42("--data", server.data, "--port", server.port, "--lan", **browser.env)
        assert house.returncode == 1
        assert "for this computer only" in house.stderr

        server.kill()
        with socket.create_server(("127.0.0.1", server.port)):
            taken = server.port
            fixed = texas42("serve", "--data", server.data, "--port", taken)
            assert fixed.returncode == 1
            assert f"Port {taken} cannot be used. Another program has it." in fixed.stderr
            server.start()
        assert server.port != taken
        assert f"Port {taken} was not free" in server.output
        assert games(browser.sign_in(server)) == [table]

        assert server.stop() == 0
        assert server.output.endswith("Stopped. Your games are saved.\n")
        secret = (server.data / "player.secret").read_text().strip()
        assert not [text for text in (secret, table, *browser.codes) if text in server.output]


def test_a_start_does_not_wait_for_the_kernels(tmp_path):
    script = (
        "import sys, texas42.cli.app as cli, texas42.server.launch, texas42.server.app as web;"
        "cli.build_command(); web.Server(web.Store.open(sys.argv[1]));"
        "assert not {'numba', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)


def test_only_lan_listens_beyond_this_computer():
    for lan, interface in ((False, "127.0.0.1"), (True, "0.0.0.0")):
        with network.listen(Plan(port=0, lan=lan)) as listener:
            assert listener.getsockname()[0] == interface


def test_lan_shows_the_house_its_address_and_invites_by_it(tmp_path):
    with Server(tmp_path, "--lan") as server:
        ann = server.player()
        link = ann.post(f"/api/tables/{start_table([ann, server.player()])}/invitation").json()
        if addresses := house_addresses():
            address = f"http://{addresses[0]}:{server.port}"
            assert f"open {address} or point a camera" in server.output
            assert link["link"].startswith(f"{address}/")
        else:
            assert "does not seem to be on a network" in server.output


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["serve", "--public-url", "dominoes.test/42"], "--public-url takes an address"),
        (["serve", "--database", "games"], "looks like postgresql://"),
        (["serve", "--port", "70000"], "65535"),
        (["--lan", "serve"], "Options go after the command"),
    ],
)
def test_a_bad_option_is_explained(tmp_path, options, cause):
    done = texas42(*options, TEXAS42_DATA=str(tmp_path))
    assert done.returncode != 0
    assert cause in done.stderr
