"""Saved games on a host with one player, over IndexedDB."""

import json

import pytest

from tests.support.databases import anyio_backend
from tests.support.one_player import hosted
from tests.support.shared import ROOT
from tests.support.shelves import device, devices
from texas42.app.app import Request
from texas42.app.saving import file
from texas42.device.host import Visit

__all__ = ["anyio_backend", "device", "devices"]
pytestmark = pytest.mark.anyio

SAMPLE = ROOT / "tests" / "saving" / "version-1.json"


async def offer(host, content):
    answer = await host.app.answer(Request("POST", "/api/saved-games/open", {}, content), Visit())
    return json.loads(answer.body)


def assert_holds(later, earlier):
    """A later version has more fields, and so other seals, but must have kept the rest."""
    if isinstance(earlier, dict):
        for key in earlier.keys() - {"check"}:
            assert_holds(later[key], earlier[key])
    elif isinstance(earlier, list):
        for pair in zip(later, earlier, strict=True):
            assert_holds(*pair)
    else:
        assert later == earlier


async def test_a_servers_file_opens_once_and_is_saved_again_the_same(device):
    content = SAMPLE.read_bytes()
    async with hosted(device.tab().store) as one, hosted(device.tab().store) as two:
        assert (await offer(one, content))["games"]["added"] == 5
        assert (await offer(two, content))["games"]["already"] == 5
        assert (await offer(one, content + b" " * file.LARGEST))["code"] == "too-large"
        sample = json.loads(content)
        preferences = {"preferences": sample["player"]["preferences"]}
        saved = await two.ask("POST", "/api/saved-games/save", preferences)
    assert_holds(saved, sample | {"saved": saved["saved"], "version": file.VERSION})
