"""`--lan` keeps its address steady, and `texas42 link` is the way back where it cannot."""

import re
import socket
import sys
from pathlib import Path

import pytest

from tests.support.crowd import start_table
from tests.support.server import Server, texas42, wait_for
from texas42.server.launch import house

# A computer called Kitchen, at whatever address the test says, started with no --port.
IN_A_HOUSE = """
import os, sys
from texas42.cli import main
from texas42.server.launch import addresses, house
addresses.house_addresses = lambda: os.environ["HOUSE"].split()
house.steady_name = lambda: "kitchen.local"
if os.environ.get("NO_PORT"):
    del sys.argv[-2:]
main()
"""


def in_a_house(folder, addresses, *options, **env):
    command = [sys.executable, "-c", IN_A_HOUSE, "serve"]
    return Server(folder, "--lan", *options, command=command, env={"HOUSE": addresses, **env})


def test_lan_keeps_its_port_and_address_and_says_when_it_cannot(tmp_path):
    with in_a_house(tmp_path, "192.0.2.7") as first:
        port, ann = first.port, first.player()
        steady = f"http://kitchen.local:{port}"
        assert steady in first.output
        assert "also at" not in first.output
        headers = {"Host": f"kitchen.local:{port}", "Origin": steady}
        made = ann.post("/api/moves", headers=headers).json()
        assert made["link"].startswith(f"http://192.0.2.7:{port}/")

    with in_a_house(tmp_path, "192.0.2.3 192.0.2.7", NO_PORT="yes") as second:
        about = second.client().get("/api/about").json()
        assert (about["address"], about["steady"]) == (f"http://192.0.2.7:{port}", steady)
        assert "texas42 link" not in second.output
        assert f"also at http://192.0.2.3:{port}\n" in second.output

    with (
        socket.create_server(("127.0.0.1", port)),
        in_a_house(tmp_path, "192.0.2.9", NO_PORT="yes") as third,
    ):
        wait_for(lambda: "`texas42 link NAME`" in third.output)
        assert f"Port {port} was not free" in third.output


def test_lan_invites_the_house_to_the_one_address_that_it_was_told_to_listen_on(tmp_path):
    with in_a_house(tmp_path, "192.0.2.7 127.0.0.1", "--host", "127.0.0.1") as server:
        assert f"open {server.url} or point a camera" in server.output
        assert "192.0.2.7" not in server.output


@pytest.mark.parametrize(
    ("system", "name", "avahi", "offered"),
    [
        ("darwin", "Anns-Mac.local", False, "anns-mac.local"),
        ("darwin", "mac.router.test", False, None),
        ("win32", "KITCHEN", False, "kitchen.local"),
        ("linux", "pi", True, "pi.local"),
        ("linux", "pi", False, None),
        ("linux", "localhost.localdomain", True, None),
    ],
)
def test_a_name_is_offered_only_where_it_is_announced(monkeypatch, system, name, avahi, offered):
    with monkeypatch.context() as computer:
        computer.setattr(sys, "platform", system)
        computer.setattr(socket, "gethostname", lambda: name)
        computer.setattr(Path, "exists", lambda path: avahi and "avahi" in str(path))
        found = house.steady_name()
    assert found == offered


def test_the_person_at_this_computer_can_let_somebody_back_in(tmp_path):
    with Server(tmp_path) as server:
        ann = server.player("Ann")
        table = start_table([ann])
        server.player("ann")

        unsure = texas42("link", "Ann", "--data", server.data)
        assert (unsure.returncode, unsure.stdout) == (1, "")
        her_id = re.search(r"(\w+) +Ann: tables 1", unsure.stderr)[1]
        made = texas42("link", her_id, "--data", server.data).stdout
        code = re.search(rf"{server.url}/move#(\S+)", made)[1]
        token = server.client().post("/api/moves/arrive", json={"code": code}).json()["token"]
        assert server.client(token).get(f"/api/tables/{table}").json()["seat"]
    assert "Start Texas 42 first" in texas42("link", her_id, "--data", server.data).stderr
