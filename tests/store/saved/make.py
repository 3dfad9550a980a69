"""Save a database as this release writes it: `python -m tests.store.saved.make`.

It writes VERSION.sql, and in VERSION.json what the server then answered to each player.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.support.tables import House, hand_over, play
from texas42.store.values import digest

# Only what was saved is held to: wording and layout may change from one release to the next.
VIEW = ("version", "status", "turn", "hand", "legal", "score", "winner", "history", "chat", "taken")


def fill(house: House) -> list[tuple]:
    """Each guest, with a path and the fields of its answer that must last."""
    ann = house.solo(rules="hall game=1m", seed=1)
    play([ann], lambda view: view["winner"])
    ann.act("new-game")
    ann.act(ann.my_turn()["legal"][0])
    ann.my_turn()
    ann.act("take-back")
    ann.my_turn()
    ann.request("PUT", "/api/house-rules", {"rules": "family"}).raise_for_status()
    pad = f"/api/pads/{ann.post('/api/pads', names={'N': 'Nan'}).raise_for_status().json()['id']}"
    hand = {"bidder": "N", "bid": "31", "trumps": "fours", "made": True}
    ann.post(f"{pad}/changes", id="first", type="hand", hand=hand).raise_for_status()

    family = list(house.family(rules="family").values())
    play(family, hand_over)
    family[0].post("chat", text="Good hand.").raise_for_status()
    play(family, lambda view: view["hand_number"] == 2 and len(view["events"]) > 8)
    return [
        (ann, "/api/house-rules", ["rules"]),
        (ann, pad, ["score", "names"]),
        *((guest, f"/api/tables/{guest.table}", VIEW) for guest in (ann, *family)),
    ]


def main() -> None:
    stem = Path(__file__).with_name(version("texas42"))
    with tempfile.TemporaryDirectory() as folder:
        with House(folder) as house:
            asked = [
                (guest, path, guest.get(path).json(), keys) for guest, path, keys in fill(house)
            ]
        with closing(sqlite3.connect(Path(folder, "texas42.db"))) as db:
            dump = "\n".join(db.iterdump())
    answers, tokens = [], {}
    for guest, path, answer, keys in asked:
        token = tokens.setdefault(guest.token, f"player-{len(tokens) + 1}")
        dump = dump.replace(digest(guest.token), digest(token))
        answers.append({"token": token, "path": path, "answer": {key: answer[key] for key in keys}})
    with Path(f"{stem}.sql").open("x", encoding="utf-8") as file:
        print(dump, file=file)
    Path(f"{stem}.json").write_text("[\n" + ",\n".join(map(json.dumps, answers)) + "\n]\n")


if __name__ == "__main__":
    main()
