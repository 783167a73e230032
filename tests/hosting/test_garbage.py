"""A server collects old garbage seldom. The collector's settings are a whole process's, so it runs apart."""

import subprocess
import sys

from tests.support.process import ServerProcess, wait_for

SCRIPT = """
import asyncio, types, weakref
from matinee.hosting import garbage

class Ring:
    def __init__(self):
        self.me = self

now = 0.0
garbage.time = types.SimpleNamespace(monotonic=lambda: now)
garbage.asyncio = types.SimpleNamespace(sleep=lambda _: asyncio.sleep(0))

async def wait(seconds):
    global now
    now += seconds
    for _ in range(3):
        await asyncio.sleep(0)

async def goes_after(seconds):
    ring = Ring()
    await wait(0)
    ring = weakref.ref(ring)
    await wait(seconds)
    return ring() is None

async def main():
    collector = asyncio.create_task(garbage.collect_little_and_often())
    await wait(0)
    young = weakref.ref(Ring())
    await wait(0)
    assert young() is None, "young garbage stays"

    assert not await goes_after(0.5), "a full collection without need"
    assert await goes_after(0.6), "old garbage stays in a small server"

    ballast = [[] for _ in range(400_000)]
    assert not await goes_after(90), "a large server is held up as often as a small one"
    assert await goes_after(20), "old garbage stays in a large server"

    ballast += [object() for _ in range(4_000_000)]
    assert await goes_after(600), "old garbage stays for more than ten minutes"

asyncio.run(main())
"""
WATCHED_SERVER = """
import gc
from matinee.cli import main

gc.callbacks.append(lambda *_: gc.get_freeze_count() and print("Collecting", flush=True))
main()
"""


def test_young_garbage_goes_at_once_and_old_garbage_the_later_the_more_there_is_to_look_through():
    result = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_a_launched_server_collects_so(tmp_path):
    arguments = "serve", "--no-browser", "--port", "0", "--data", tmp_path
    with ServerProcess(sys.executable, "-c", WATCHED_SERVER, *arguments) as server:
        assert wait_for(lambda: server.output.count("Collecting") > 4, "collections")
