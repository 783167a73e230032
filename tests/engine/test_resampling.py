from collections import Counter

import pytest

import matinee
from matinee.games import load_text
from tests.engine.scenes import ISLAND, cards_everywhere, edited, island, play, playthrough


def all_seen_by(seat, state):
    """Replays the state's own history, which must lead to it."""
    again = state.game.new_state()
    seen = [event.seen_by([seat]) for action in state.history for event in again.apply(action)]
    assert bytes(again.position) == bytes(state.position)
    return seen


@pytest.mark.parametrize(("players", "actions"), [(2, 5), (2, 700), (4, 900), (8, 400), (8, 3000)])
def test_a_resampled_state_has_a_legal_history_in_which_the_seat_saw_the_same(players, actions):
    *_, state = playthrough(matinee.load("jurassic", players), seed=actions, limit=actions)
    seen = all_seen_by(1, state)
    assert actions < 10 or any(event["type"] == "reshuffle" for event in seen)
    for seed in range(3):
        other = state.resample(1, seed=seed)
        assert all_seen_by(1, other) == seen
        assert cards_everywhere(other) == cards_everywhere(state)


def test_resampling_works_at_every_moment_of_a_game_whose_pile_is_always_running_out():
    board = edited(ISLAND, "14, move2 = 12, road = 10, cancel = 10", "3, move2 = 4, road = 3, cancel = 3")
    for step, state in enumerate(playthrough(load_text("jurassic", 3, board, {}), seed=1, limit=150)):
        assert all_seen_by(0, state.resample(0, seed=step)) == all_seen_by(0, state)


@pytest.mark.parametrize("players", [2, 8])
def test_the_result_depends_on_the_seed_and_not_on_the_real_secrets(players):
    *_, state = playthrough(matinee.load("jurassic", players), seed=2, limit=1000)
    other = state.resample(0, seed=1)
    assert other.history != state.history
    assert other.resample(0, seed=2).history == state.resample(0, seed=2).history != other.history


def test_what_a_reshuffle_gives_away_is_kept():
    board = edited(ISLAND, "14, move2 = 12, road = 10, cancel = 10", "1, move2 = 4, road = 4, cancel = 0")
    state = island(board=board, hands=["move2 move2 move2 move2", "road road road road"])
    play(state, "trade move2 move2", "draw escape", "draw move2")
    # The first pile ran out, so seat 1 holds all that seat 0 has not seen; a Move 2 is what is left to draw.
    assert {tuple(state.resample(0, seed=seed).view(1)["hands"][1]) for seed in range(20)} == {("road",) * 4}


@pytest.mark.parametrize("deal", [matinee.State.resample, matinee.State.disguise])
def test_unseen_cards_are_dealt_with_their_true_odds(deal):
    state = island(hands=["cancel cancel cancel cancel"])
    cards = Counter(card for seed in range(1000) for card in deal(state, 0, seed).view(1)["hands"][1])
    for card, left in {"cancel": 6, "escape": 14, "move2": 12, "road": 10}.items():
        assert cards[card] / 4000 == pytest.approx(left / 42, abs=0.025)


def test_a_disguise_keeps_no_trace_of_the_real_secrets():
    *_, state = playthrough(matinee.load("jurassic", 4), seed=2, limit=300)
    one, other = (each.disguise(0, seed=1) for each in (state, state.resample(0, seed=5)))
    assert bytes(one.position) == bytes(other.position) != bytes(state.position)
    assert one.history == ()
    assert one.resample(0, seed=1).view(0) == state.view(0)


def test_a_spectator_knows_no_hand():
    state = island()
    assert len({str(state.resample(None, seed=seed).view(0)["hands"]) for seed in range(10)}) > 1
