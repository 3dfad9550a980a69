"""Players, codes and documents."""

import asyncio

import pytest

from texas42.app.store import LOCAL_PLAYER

pytestmark = pytest.mark.anyio


async def test_a_player_is_known_by_the_token_of_any_of_their_devices(store):
    ann, phone = await store.create_player("Ann")
    twin, _ = await store.create_player("Ann")
    code = await store.create_move_code(ann.id)
    tablet = "the tablet's token"
    moved = await store.redeem_move_code(code, tablet)
    assert twin != ann == moved
    assert await store.redeem_move_code(code, "another") is None
    await store.rename_player(ann.id, "Annie\0'; --")
    for token in (phone, tablet):
        assert (await store.player_for(token)).name == "Annie'; --"
    for text in (ann.id, "", "\0", "\ud800", "' OR '1'='1", "%", "x" * 10_000):
        assert await store.player_for(text) is None


async def test_tokens_looked_up_together_each_find_their_own_player(store):
    known = await asyncio.gather(*(store.create_player(f"Ann {n}") for n in range(20)))
    asked = [*known, (None, "nobody's"), *known[::-1]]
    found = await asyncio.gather(*(store.player_for(token) for _, token in asked))
    assert found == [player for player, _ in asked]


async def test_the_local_player_has_a_token(store, other):
    player, token = await store.local_player()
    assert player.id == LOCAL_PLAYER
    assert await other.player_for(token) == (await other.local_player())[0] == player


async def test_a_move_code_cancels_the_last_but_not_one_for_a_launch(store):
    ann, _ = await store.create_player("Ann")
    expired = await store.create_move_code(ann.id, -1, launch=True)
    assert await store.mover(expired) is await store.redeem_move_code(expired, "tablet") is None
    codes = [await store.create_move_code(ann.id, launch=launch) for launch in (False, True) * 2]
    assert [await store.mover(code) for code in codes] == [None, ann, ann, ann]
    assert [await store.redeem_move_code(codes[2], "tablet") for _ in range(2)] == [ann, ann]


async def test_codes_expire_and_stand_for_one_thing(store, other):
    assert await store.put_code("join", "OLD", "table", -1)
    assert await store.read_code("join", "OLD") is None
    assert await store.put_code("join", "OLD", "first", 600)
    assert not await other.put_code("join", "OLD", "second", 600)
    assert await store.read_code("move", "OLD") is None
    assert await other.read_code("join", "OLD") == "first"


async def test_the_codes_for_one_thing_are_ended_together(store, other):
    codes = [("pad", "A", "one"), ("pad", "B", "one"), ("pad", "C", "two"), ("join", "D", "one")]
    for code in codes:
        await store.put_code(*code, 600)
    await store.end_codes("pad", "one")
    left = [await other.read_code(kind, code) for kind, code, _ in codes]
    assert left == [None, None, "two", "one"]


async def test_documents_are_merged_once(store):
    for player, name, solved in [("ann", "puzzles", 1), ("bob", "puzzles", 2), ("bob", "daily", 4)]:
        await store.update_document(player, name, lambda _, solved=solved: {"solved": solved})

    def add(own, theirs):
        return {n: {"solved": own[n].get("solved", 0) + theirs[n]["solved"]} for n in theirs}

    for _ in range(2):
        await store.merge_documents("bob", "ann", add)
    kept = {name: await store.document("ann", name) for name in await store.document_names("ann")}
    assert kept == {"puzzles": {"solved": 3}, "daily": {"solved": 4}}
    assert await store.document_names("bob") == []
    assert not await store.was_damaged("ann", "puzzles")
    assert not await store.was_damaged("bob", "puzzles")
