"""Collects a server's garbage without holding up its tables.

Python collects when the number of objects has grown. In a busy server it stays level while they are replaced,
so the young ones pile up, and looking through them all at once would be felt at every table.
"""

import asyncio
import gc
import sys
import time

_PAUSE_SECONDS = 0.1
_NEVER = 2**31 - 1
# A thousand times what a full collection spends on a block.
_REST_SECONDS_A_BLOCK = 0.000_25
_LONGEST_REST_SECONDS = 600


async def collect_little_and_often() -> None:
    """Old objects are looked through so seldom that it takes about a thousandth of the time."""
    gc.freeze()
    gc.set_threshold(10_000, 1, _NEVER)
    frozen_blocks, whole_at, rest = sys.getallocatedblocks(), time.monotonic(), 0.0
    while True:
        await asyncio.sleep(_PAUSE_SECONDS)
        gc.collect(1)
        # Counting takes time too, so it is done only when the last count says that the rest is over.
        if time.monotonic() - whole_at >= rest:
            rest = _rest_for(sys.getallocatedblocks() - frozen_blocks)
            if time.monotonic() - whole_at >= rest:
                gc.collect()
                whole_at = time.monotonic()


def _rest_for(blocks: int) -> float:
    return min(max(10 * _PAUSE_SECONDS, blocks * _REST_SECONDS_A_BLOCK), _LONGEST_REST_SECONDS)
