"""How soon the table is usable after `texas42`: `python -m benchmarks.start`.

A game is left in progress, the server is stopped, and the clock runs from the command until that
game's dominoes are showing in Chromium. The browser is already open, as a person's would be.
The baseline is a Starlette server with one route, timed until its page has loaded.
With `--against DIR`, another checkout takes turns with this one.
"""

import argparse
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import psutil

from benchmarks.load_timing import versions
from tests.support.browser import chromium
from tests.support.postgres import free_port
from tests.support.server import TEXAS42, environment

BARE = """
import socket
listener = socket.create_server(("127.0.0.1", 0))
print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
import starlette.responses, uvicorn
app = starlette.responses.HTMLResponse("Hello")
uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off")).run([listener])
"""
# Playwright's own waits look only twice a second, which is too coarse to time by.
DRAWN = """async selector => {
  const end = performance.now() + 60000;
  do {
    await new Promise(requestAnimationFrame);
    if (performance.now() > end) throw new Error(`${selector} never appeared.`);
  } while (!document.querySelector(selector)?.checkVisibility());
}"""


@contextmanager
def started(command: list[str], link: str, **env: str):
    """The link that a command prints. `echo` stands in for the browser that it opens."""
    env = environment(BROWSER="echo %s", **env)
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            yield next(line.strip() for line in process.stdout if re.fullmatch(link, line.strip()))
        finally:
            process.terminate()


def time_table(
    page, data: Path, port: int, env: dict[str, str], first: bool = False
) -> tuple[float, float]:
    began = time.perf_counter()
    command = [*TEXAS42, "--data", str(data), "--port", str(port)]
    with started(command, r"http\S+&home", **env) as link:
        page.goto(link, wait_until="commit")
        play = "button.play" if first else "a.resume"
        page.evaluate(DRAWN, play)
        front = time.perf_counter() - began
        page.evaluate("selector => document.querySelector(selector).click()", play)
        page.evaluate(DRAWN, ".hand [data-action]")
        return front, time.perf_counter() - began


def time_bare(page) -> float:
    began = time.perf_counter()
    with started([sys.executable, "-c", BARE], r"http\S+") as link:
        page.goto(link)
        return time.perf_counter() - began


def spread(seconds) -> str:
    return f"median {statistics.median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=7)
    parser.add_argument("--against", type=Path, help="Another checkout, to measure as well.")
    args = parser.parse_args()
    print(f"The machine is {psutil.cpu_percent(1):.0f}% busy before starting")
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        page, starts = browser.new_page(reduced_motion="reduce"), {}
        for number, (name, env) in enumerate(versions(args.against).items()):
            # The same port each time, as a person's is, so the browser keeps its files.
            starts[name] = partial(time_table, page, Path(folder, str(number)), free_port(), env)
            print(f"{name}, first start, to the front page: {starts[name](first=True)[0]:.2f} s")
        runs = [[start() for start in starts.values()] for _ in range(args.starts)]
        bare = [time_bare(page) for _ in range(args.starts)]
    for name, times in zip(starts, zip(*runs, strict=True), strict=True):
        front, table = zip(*times, strict=True)
        print(f"{name}, later starts, to the front page: {spread(front)}")
        print(f"{name}, later starts, to the game in progress: {spread(table)}")
    print(f"Baseline, one page on Starlette: {spread(bare)}")


if __name__ == "__main__":
    main()
