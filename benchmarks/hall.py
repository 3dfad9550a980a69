"""64 tables report at once while 250 follow: `python -m benchmarks.hall`.

A Swiss of 128 on a real server, all from one address. Every follower looks just as the reports
come, and again when they are in; 240 follow a team, and 10 the whole board. The baseline is the
same crowd on the same server with no tournament to share: each table writes a hand on a pad of its
own, and each follower looks at one of those.
"""

import argparse
import asyncio
import json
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

TABLES, FOLLOWERS, BOARDS = 64, 250, 10
_ids = count()


class Phone:
    def __init__(self, server: Server, token: str, follows: str = "") -> None:
        self.line, self.follows, self.version = Http(server.port, token), follows, 0

    async def report(self, path: str, body: dict) -> float:
        began = time.perf_counter()
        await self.line.request(path, body)
        return time.perf_counter() - began

    async def look(self) -> None:
        if answer := await self.line.request(f"{self.follows}?unless={self.version}", None):
            self.version = json.loads(answer)["version"]


async def measure(name: str, server: Server, token: str, followed: list[str], rounds) -> None:
    """`rounds` gives what each table is to send, a round at a time."""
    tables = [Phone(server, token) for _ in range(TABLES)]
    followers = [Phone(server, token, path) for path in followed]
    process, waits, bursts, quiet = psutil.Process(server.process.pid), [], [], []

    def spent() -> float:
        return sum(process.cpu_times()[:2])

    def all_look() -> asyncio.Future:
        return asyncio.gather(*(phone.look() for phone in followers))

    while sends := await asyncio.to_thread(next, rounds, None):
        await all_look()
        before, looking = spent(), all_look()
        reports = (phone.report(*it) for phone, it in zip(tables, sends, strict=True))
        waits += await asyncio.gather(*reports)
        await looking
        await all_look()
        bursts.append((after := spent()) - before)
        await all_look()
        quiet.append((spent() - after) / FOLLOWERS)
    for phone in (*tables, *followers):
        phone.line.close()
    cuts = statistics.quantiles(waits, n=100, method="inclusive")
    print(f"{name}, in the server's processor time:")
    print(f"  a round's reports, until every follower has them: {statistics.median(bursts):.2f} s")
    print(f"  a look at what has not changed: {1000 * statistics.median(quiet):.2f} ms")
    print(f"  On the clock, a report waits {cuts[49]:.2f} s, and at p99 {cuts[98]:.2f} s")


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
