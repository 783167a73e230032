"""In a process of its own, since the collector's settings are the whole interpreter's."""

import subprocess
import sys

SCRIPT = """
import asyncio, gc, sys, weakref
from matinee.hosting import garbage

class Ring:
    def __init__(self):
        self.me = self

async def rounds(number):
    for _ in range(2 * number):
        await asyncio.sleep(0)

async def main():
    garbage._PAUSE_SECONDS = 0
    collector = asyncio.create_task(garbage.collect_little_and_often())
    await rounds(1)
    old = Ring()
    young = weakref.ref(Ring())
    await rounds(1)
    assert young() is None, "young garbage stays"

    old = weakref.ref(old)
    await rounds(garbage._ROUNDS_A_CENSUS)
    assert old() is not None, "a full collection without need"

    ballast = [[] for _ in range(2 * sys.getallocatedblocks())]
    await rounds(garbage._ROUNDS_A_CENSUS)
    assert old() is None, "old garbage stays"

asyncio.run(main())
"""


def test_young_garbage_goes_at_once_and_old_garbage_when_memory_has_doubled():
    result = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
