from contextlib import ExitStack

import pytest

from tests.server.client import Client
from tests.support.server import RunningServer


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """For tests that leave the server as a whole alone."""
    with RunningServer(tmp_path_factory.mktemp("data")) as server:
        client = Client(server)
        yield client
        client.http.close()


@pytest.fixture
def start(tmp_path):
    """Starts a server of the test's own, with these settings, and returns its client."""
    with ExitStack() as stack:

        def start(**settings):
            client = Client(stack.enter_context(RunningServer(tmp_path, **settings)))
            stack.callback(client.http.close)
            return client

        yield start


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    """Each kind in turn, as a server's `database`: None is its own SQLite file."""
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else None
