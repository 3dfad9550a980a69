"""Commands that are repeated, late or simultaneous, and a client that stops reading."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest
from websockets.sync.client import connect

from tests.support.crowd import act, command, logs, look, next_turn, start_table
from tests.support.server import Server, wait_for


@pytest.fixture(scope="module", params=["one process on SQLite", "two on PostgreSQL"])
def site(request, tmp_path_factory):
    url = None if "SQLite" in request.param else request.getfixturevalue("postgres").new_database()
    with ExitStack() as stack:
        folders = [tmp_path_factory.mktemp("site") for _ in range(2 if url else 1)]
        yield [stack.enter_context(Server(folder, database=url)) for folder in folders], url


def at_once(servers, person, table, bodies):
    clients = [servers[n % len(servers)].client(person.token) for n in range(len(bodies))]
    with ThreadPoolExecutor(len(bodies)) as threads:
        return list(threads.map(lambda client, body: act(client, table, body), clients, bodies))


def test_repeated_stale_and_simultaneous_commands_move_the_game_once(site):
    servers, url = site
    people = [servers[0].player(name) for name in ("Ann", "Bob", "Cy", "Di")]
    table, taken = start_table(people), []

    person, view = next_turn(people, table)
    repeated = command(view, "30")
    answers = at_once(servers, person, table, [repeated] * 8)
    assert [answer.status_code for answer in answers] == [200] * 8
    assert {answer.json()["version"] for answer in answers} == {view["version"] + 1}
    taken.append(repeated)
    first = person

    for _ in range(5):
        person, view = next_turn(people, table)
        rivals = [command(view) for _ in range(8)]
        statuses = [answer.status_code for answer in at_once(servers, person, table, rivals)]
        assert sorted(statuses) == [200] + [409] * 7
        taken.append(rivals[statuses.index(200)])

    person, view = next_turn(people, table)
    for step in (-1, 1):
        late = command(view) | {"version": view["version"] + step}
        assert [a.status_code for a in at_once(servers, person, table, [late] * 2)] == [409] * 2
    for again in at_once(servers, first, table, [repeated] * 2):
        assert (again.status_code, again.json()["version"]) == (200, view["version"])
    saved = [entry.command for entry in logs(servers[0], [table], url)[0] if entry.command]
    assert saved == [body["id"] for body in taken]


def test_a_client_that_stops_reading_holds_nobody_up_and_catches_up(site):
    server = site[0][0]
    people = [server.player(name) for name in ("Ann", "Bob", "Cy", "Di")]
    table, asked = start_table(people), 1800
    for person in people:  # Long views fill the buffers sooner.
        for _ in range(5):
            person.post(f"/api/tables/{table}/chat", json={"text": "🁫" * 120}).raise_for_status()
    person, view = next_turn(people, table)
    repeated = command(view, "30")
    act(person, table, repeated).raise_for_status()

    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    process = psutil.Process(server.process.pid)
    with connect(server.socket_url(table), sock=narrow, max_queue=1, ping_interval=None) as stalled:
        stalled.send(json.dumps({"token": person.token}))
        assert len(stalled.recv(60).encode()) * asked > 16_000_000
        before = process.memory_info().rss
        for _ in range(asked):  # Each repeat is answered with a view, and none is read.
            stalled.send(json.dumps(repeated))
        for _ in range(6):
            mover, view = next_turn(people, table)
            act(mover, table, command(view)).raise_for_status()
        assert process.memory_info().rss - before < 8_000_000

        latest = look(person, table)["version"]

        def caught_up():
            return any(json.loads(stalled.recv(60)).get("version") == latest for _ in range(asked))

        wait_for(caught_up, "the latest view")
        stalled.close_timeout = 0
