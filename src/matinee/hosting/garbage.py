"""Collects a server's garbage in pauses too short to notice.

Python collects when the number of objects has grown. In a busy server it stays level while they are replaced,
so the young ones pile up, and looking through them all at once would hold up every table.
"""

import asyncio
import gc
import itertools
import sys

_PAUSE_SECONDS = 0.1
_ROUNDS_A_CENSUS = 50
_NEVER = 2**31 - 1


async def collect_little_and_often() -> None:
    """Old objects are looked through only when memory has doubled, which bounds their garbage."""
    gc.freeze()
    gc.set_threshold(10_000, 1, _NEVER)
    least = sys.getallocatedblocks()
    for rounds in itertools.count(1):
        await asyncio.sleep(_PAUSE_SECONDS)
        gc.collect(1)
        if rounds % _ROUNDS_A_CENSUS == 0:
            least = collect_if_doubled(least)


def collect_if_doubled(least: int) -> int:
    """Takes and returns the fewest blocks of memory that were in use since the last full collection."""
    blocks = sys.getallocatedblocks()
    if blocks < 2 * least:
        return min(least, blocks)
    gc.collect()
    return sys.getallocatedblocks()
