"""The server is killed again and again during play, and the games come out as if it had not been."""

import shutil
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import suppress
from random import Random

import httpx

from tests.support.process import ServerProcess, http_client, wait_for
from tests.support.server import RunningServer

KILLS = 20
PLANS = [
    {"game": "jurassic", "seats": ["human", "human", "bot:normal"], "options": {"window_seconds": None}},
    {"game": "temple", "seats": ["human", "bot:normal"]},
    {"game": "temple", "seats": ["bot:normal", "human"]},
]


class People:
    """Those at one table. In the same position they always make the same move."""

    def __init__(self, keys):
        self.path = f"/api/tables/{keys['id']}"
        self.tokens = keys["tokens"]
        self.everyone = {"Authorization": f"Bearer {','.join(filter(None, self.tokens))}"}
        self.acknowledged = []
        self.version = 0
        self.unanswered = None
        self.moves = 0

    def play(self, url, until=float("inf")):
        """Play on to the end, or to move number `until`. A move that got no answer is sent again."""
        with http_client(url) as http:
            if self.unanswered:
                assert self.send(http, self.unanswered) in ("ok", "error.stale", "error.not_asked")
            while self.moves < until and not (table := self.await_turn(http))["over"]:
                self.moves += 1
                assert self.send(http, self.choose(table)) == "ok"

    def await_turn(self, http):
        def look():
            table = http.get(self.path, headers=self.everyone).json()
            assert table["version"] >= self.version, "The table went back"
            self.version = table["version"]
            return (table["legal"] or table["over"]) and table

        return wait_for(look, "the bots")

    def choose(self, table):
        seat, legal = table["waiting_for"][0], table["legal"]
        if window := table["window"]:
            seat = window["unanswered"][0]
            legal = ["allow", "cancel"] if seat in window["can_cancel"] else ["allow"]
        move = {"version": table["version"], "seat": seat}
        assert move not in self.acknowledged, "An acknowledged move is asked for again"
        return move | {"action": Random(f"{table['length']} {seat}").choice(legal)}

    def send(self, http, move):
        self.unanswered = move
        seat = {"Authorization": f"Bearer {self.tokens[move['seat']]}"}
        answer = http.post(f"{self.path}/actions", headers=seat, json=move)
        self.unanswered = None
        if answer.is_error:
            return answer.json()["code"]
        self.acknowledged.append({"version": move["version"], "seat": move["seat"]})
        self.version = answer.json()["version"]
        return "ok"

    def outcome(self, url):
        with http_client(url) as http:
            table = http.get(self.path).json()
            return table["status"], table["view"], http.get(f"{self.path}/record").json()["actions"]


def play_out(url, tables):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda people: people.play(url), tables))
    return [people.outcome(url) for people in tables]


def play_until_killed(data, tables, goals):
    """The kill follows one table's acknowledgement at once, and meets the others at any point."""
    with ThreadPoolExecutor() as pool, ServerProcess.on(data) as server:
        games = [
            pool.submit(people.play, server.url, goal) for people, goal in zip(tables, goals, strict=True)
        ]
        first, _ = wait(games, return_when=FIRST_COMPLETED)
        server.process.kill()
        first.pop().result()
        for game in games:
            with suppress(httpx.TransportError):
                game.result()


def test_twenty_kills_lose_nothing_and_repeat_nothing(tmp_path):
    # The copy has the same secrets, from which the dice and the bots' choices follow.
    with RunningServer(tmp_path / "calm") as server, http_client(server.url) as http:
        keys = [http.post("/api/tables", json=plan).json() for plan in PLANS]
    shutil.copytree(tmp_path / "calm", tmp_path / "stormy")
    calm, stormy = [People(key) for key in keys], [People(key) for key in keys]
    with server:
        expected = play_out(server.url, calm)

    for kill in range(1, KILLS + 1):
        play_until_killed(
            tmp_path / "stormy", stormy, [people.moves * kill // (KILLS + 1) for people in calm]
        )
    with ServerProcess.on(tmp_path / "stormy") as last:
        assert play_out(last.url, stormy) == expected

    assert min(people.moves for people in calm) > KILLS
    assert {status for status, *_ in expected} == {"over"}
