"""`matinee serve` as a process of its own, started as a user would start it."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

MATINEE = shutil.which("matinee", path=Path(sys.executable).parent)
PATIENCE = 240


def environment(**changes):
    """Without compiled rules, a server has nothing to do at its start but import. None removes a variable."""
    changes = {"NUMBA_DISABLE_JIT": "1", "MATINEE_DATA": None, "MATINEE_DATABASE": None} | changes
    return {name: str(value) for name, value in (os.environ | changes).items() if value is not None}


def run(*command, cwd=None, **env):
    return subprocess.run(
        command, cwd=cwd, env=environment(**env), capture_output=True, text=True, timeout=PATIENCE
    )


def wait_for(find, what):
    """Call `find` until it returns something."""
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.01)
    return found


def http_client(url, **options):
    # Plain http needs no certificates, and loading them is slow.
    return httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, **{"verify": False} | options)


class ServerProcess:
    """Runs `command` until it says where it serves. Leaving the `with` block kills it."""

    def __init__(self, *command, cwd=None, **env):
        self._folder = tempfile.TemporaryDirectory()
        self._files = [Path(self._folder.name, name) for name in ("output", "log")]
        with self._files[0].open("wb") as output, self._files[1].open("wb") as log:
            self.process = subprocess.Popen(
                command, cwd=cwd, env=environment(**env), stdin=subprocess.DEVNULL, stdout=output, stderr=log
            )

    @classmethod
    def on(cls, data, *options, **env):
        return cls(MATINEE, "serve", "--no-browser", "--port", "0", "--data", data, *options, **env)

    def __enter__(self):
        try:
            self.url = wait_for(self._announced_url, "the server to start")
        except BaseException:
            self._end()
            raise
        self.http = http_client(self.url)
        return self

    def __exit__(self, *_error):
        self.http.close()
        self._end()

    @property
    def output(self):
        return self._files[0].read_text("utf-8", errors="replace")

    @property
    def log(self):
        return self._files[1].read_text("utf-8", errors="replace")

    def _announced_url(self):
        assert self.process.poll() is None, f"The server ended:\n{self.output}\n{self.log}"
        found = re.search(r"Matinee is running at (\S+)/\s", self.output)
        return found and found[1]

    def _end(self):
        self.process.kill()
        self.process.wait()
        # pytest shows this if the test has failed.
        print(self.log[-5000:], file=sys.stderr)
        self._folder.cleanup()
