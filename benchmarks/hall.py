"""64 tables report at once while 250 follow: `python -m benchmarks.hall`.

A Swiss of 128 on a real server, all from one address. Each follower asks every two seconds whether
anything has changed; 240 follow a team, and 10 the whole board. The baseline is the same crowd on
the same server with no tournament to share: each table writes a hand on a pad of its own, and each
follower polls one of those.
"""

import argparse
import asyncio
import json
import random
import statistics
import tempfile
import time
from itertools import count
from pathlib import Path

import psutil

from benchmarks.load_wire import Http
from tests.support.hall import teams
from tests.support.pads import told
from tests.support.server import Server

TABLES, FOLLOWERS, BOARDS, EVERY = 64, 250, 10, 2.0
_ids = count()


async def timed(waits: list[float], line: Http, path: str, body: dict | None = None) -> bytes:
    began = time.perf_counter()
    answer = await line.request(path, body)
    waits.append(time.perf_counter() - began)
    return answer


async def follow(waits: list[float], line: Http, path: str) -> None:
    version = 0
    await asyncio.sleep(random.random() * EVERY)
    while True:
        if answer := await timed(waits, line, f"{path}?unless={version}"):
            version = json.loads(answer)["version"]
        await asyncio.sleep(EVERY)


async def measure(name: str, server: Server, token: str, followed: list[str], rounds) -> None:
    """`rounds` gives what each table is to send, a round at a time."""
    polls, reports, process = [], [], psutil.Process(server.process.pid)
    lines = [Http(server.port, token) for _ in range(TABLES + FOLLOWERS)]
    crowd = [
        asyncio.create_task(follow(polls, *it)) for it in zip(lines[TABLES:], followed, strict=True)
    ]
    await asyncio.sleep(2 * EVERY)
    before, asked = sum(process.cpu_times()[:2]), len(polls)
    await asyncio.sleep(2 * EVERY)
    idle = (sum(process.cpu_times()[:2]) - before) / (len(polls) - asked)
    polls.clear()
    spent, times = 0.0, 0
    while sends := await asyncio.to_thread(next, rounds, None):
        before = sum(process.cpu_times()[:2])
        await asyncio.gather(
            *(timed(reports, line, *it) for line, it in zip(lines, sends, strict=False))
        )
        await asyncio.sleep(EVERY)
        spent, times = spent + sum(process.cpu_times()[:2]) - before, times + 1
    for task, line in zip(crowd, lines[TABLES:], strict=True):
        if task.done():
            task.result()
        task.cancel()
        line.close()
    print(f"{name}: an unchanged poll costs the server {1000 * idle:.2f} ms")
    print(f"  64 reports, and telling every follower, cost it {1000 * spent / times:.0f} ms")
    for what, waits in (("a report", reports), ("a poll", polls)):
        cuts = statistics.quantiles(waits, n=100, method="inclusive")
        median, p99 = 1000 * cuts[49], 1000 * cuts[98]
        print(f"  {what}: median {median:.0f} ms, p99 {p99:.0f} ms, of {len(waits)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        ann = server.player()

        def post(path: str, **body) -> dict:
            return ann.post(path, json=body).raise_for_status().json()

        made = post("/api/tournaments", format="swiss", rounds=rounds, entrants=teams(2 * TABLES))
        hall = f"/api/tournaments/{made['id']}"
        keys = {it["table"]: it["link"].partition("#")[2] for it in post(f"{hall}/cards")["tables"]}

        def reports() -> list:
            drawn = post(f"{hall}/changes", id=next(_ids), type="draw")["matches"][-TABLES:]
            return [
                (
                    f"{hall}/tables/{it['table']}/reports",
                    {
                        "id": it["id"],
                        "key": keys[it["table"]],
                        "match": it["id"],
                        "games": [[7, 3]],
                    },
                )
                for it in drawn
            ]

        followed = [f"{hall}/entrants/{n % (2 * TABLES)}" for n in range(FOLLOWERS - BOARDS)]
        followed += [f"{hall}/board"] * BOARDS
        asyncio.run(
            measure(
                "One tournament", server, ann.token, followed, (reports() for _ in range(rounds))
            )
        )
        assert ann.get(hall).json()["status"] == "over"

        pads = [f"/api/pads/{post('/api/pads')['id']}" for _ in range(TABLES)]
        hands = (
            [
                (f"{pad}/changes", {"id": str(n), "type": "hand", "hand": told("N 30 made")})
                for pad in pads
            ]
            for n in range(rounds)
        )
        followed = [pads[n % TABLES] for n in range(FOLLOWERS)]
        asyncio.run(measure("Baseline, 64 pads", server, ann.token, followed, hands))


if __name__ == "__main__":
    main()
