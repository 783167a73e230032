import asyncio
from collections.abc import Callable
from contextlib import suppress


def call_on(loop: asyncio.AbstractEventLoop, callback: Callable[..., None], *arguments: object) -> None:
    """From any thread, in the order of the calls. Nothing happens once the loop has closed."""
    with suppress(RuntimeError):
        # Waking the loop takes two system calls, which its own thread can spare.
        schedule = loop.call_soon if _is_current(loop) else loop.call_soon_threadsafe
        schedule(callback, *arguments)


def _is_current(loop: asyncio.AbstractEventLoop) -> bool:
    try:
        return asyncio.get_running_loop() is loop
    except RuntimeError:
        return False
