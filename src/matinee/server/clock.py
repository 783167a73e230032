import time
from collections.abc import Callable


class RunningClock:
    """Seconds for which a server has run on this database. Deadlines on it wait out any downtime."""

    def __init__(self, monotonic: Callable[[], float] = time.monotonic) -> None:
        self._monotonic = monotonic
        self.resume_from(0.0)

    def resume_from(self, reading: float) -> None:
        self._offset = reading - self._monotonic()

    def now(self) -> float:
        return self._monotonic() + self._offset
