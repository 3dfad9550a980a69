"""The built site's thinking worker in Chromium, with nothing else of the page around it."""

import pickle
from base64 import b64decode, b64encode
from contextlib import contextmanager
from functools import partial

from tests.support.browser import chromium
from tests.support.site import FOLDER, StaticHost
from texas42.device.thinking import thought

_START = """async (files) => {
  const { Python } = await import(`${files}/device/workers.js`);
  const pack = async (name) => (await fetch(`${files}/python/${name}.pack`)).blob();
  const packs = await Promise.all(["python", "app", "engine"].map(pack));
  const script = new URL(`${files}/device/thinking-worker.js`);
  window.worker = new Python(script, async () => [packs]);
  await worker.ready();
}"""
_THINK = """async (text) => {
  const job = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const started = performance.now();
  const done = await worker.call("think", job);
  const took = performance.now() - started;
  return [btoa(Array.from(done, (byte) => String.fromCharCode(byte)).join("")), took];
}"""


class ThinkingWorker:
    def __init__(self, page):
        self._page = page

    def __call__(self, function, *args, **kwargs):
        """What a function of the package returns there, or raises."""
        return self.timed(function, *args, **kwargs)[0]

    def timed(self, function, *args, **kwargs):
        """With the milliseconds from the page's asking to its having the answer."""
        job = pickle.dumps(partial(function, *args, **kwargs))
        done, took = self._page.evaluate(_THINK, b64encode(job).decode())
        return thought(b64decode(done)), took


@contextmanager
def thinking_worker():
    with StaticHost() as host, chromium() as browser:
        [files] = (host.root / FOLDER).glob("static-*")
        page = browser.new_page()
        page.goto(f"{host.url}{files.name}/")
        page.evaluate(_START, f"{host.url}{files.name}")
        yield ThinkingWorker(page)
