import json
from pathlib import Path

import pytest

import matinee

FOLDER = Path(__file__).parents[1] / "data" / "conformance"


@pytest.mark.parametrize("number", range(1, 12))
def test_the_engine_agrees_with_each_step_of_a_conformance_game(number):
    head, *steps = map(json.loads, (FOLDER / f"game-{number:02}.jsonl").read_text().splitlines())
    state = matinee.load(head["game"], head["players"], FOLDER / head["board"], head["rules"]).new_state()
    for line, step in enumerate(steps, 2):
        actor = "chance" if state.actor == matinee.CHANCE else state.actor
        assert (actor, sorted(map(str, state.legal_actions()))) == (step["actor"], step["legal"]), (
            f"line {line}"
        )
        assert len(state.apply(step["action"])) > 0
    assert state.actor is None
    assert state.ranking == head["ranking"]
