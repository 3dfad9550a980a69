"""People alone with the usual bots, who review their hands, while somebody asks for hints."""

import asyncio
import random

from benchmarks.load_people import Party
from benchmarks.load_timing import cpu_seconds, megabytes, now, paced, spread
from benchmarks.load_wire import Http
from tests.support.server import Server
from texas42.rules import DOMINOES


async def _hint(line: Http, chance: random.Random) -> float:
    """How long a hint takes for the opening bid on a new hand."""
    hand, began = " ".join(map(str, chance.sample(DOMINOES, 7))), now()
    await line.request("/api/hint", {"record": f"Shaker: E\nS: {hand}"})
    return now() - began


async def _get_going(party: Party, moves: int) -> None:
    await party.connect()
    for _ in range(moves):
        await party.until(party.can_move)
        await party.move()
    await party.until(party.can_move)


async def report_solo(server: Server, parties: list[Party], tokens: list[str], seconds: float):
    """Each moves every three seconds, and reviews a hand just over unless still on the last."""
    answers, replies, steps, hints, reviews = [], [], [], [], []
    free = {party: Http(server.port, token) for party, token in zip(parties, tokens, strict=True)}
    asker, chance = Http(server.port, tokens[0]), random.Random(1)

    async def review(party: Party, line: Http) -> None:
        async for took in party.review(line):
            steps.append(took)
        free[party] = line

    async def ask() -> None:
        while True:
            hints.append(await _hint(asker, chance))
            await asyncio.sleep(1)

    async def turn(party: Party, due: float) -> None:
        if party.views[0]["status"] != "playing" and party in free:
            reviews.append(asyncio.create_task(review(party, free.pop(party))))
        sent = now()
        await party.move()
        answers.append(now() - sent)
        await party.until(party.can_move)
        replies.append(now() - due)

    await _hint(asker, chance)  # The first waits for the kernels.
    alone = [await _hint(asker, chance) for _ in range(5)]
    await asyncio.gather(*(_get_going(party, n % 8) for n, party in enumerate(parties)))
    asking, before, began = asyncio.create_task(ask()), cpu_seconds(server), now()
    await paced(parties, seconds, turn)
    busy, done = (cpu_seconds(server) - before) / (now() - began), sum(r.done() for r in reviews)
    for task in (asking, *reviews):
        task.result() if task.done() else task.cancel()
    print(f"\n{len(parties)} solo tables: {megabytes(server)}, {busy:.0%} of a core")
    print(f"  {len(answers)} moves answered in {spread(answers)}")
    print(f"  the bots have all replied in {spread(replies)}")
    print(f"  {len(hints)} hints in {spread(hints)}; with nobody playing, {spread(alone)}")
    print(f"  {done} of {len(reviews)} reviews done; {len(steps)} decisions in {spread(steps)}")
