import pytest

import matinee
from tests.engine.scenes import island, play, playthrough, temple

ESCAPES = ["escape escape move2 road"]


def choices(state, level="normal"):
    return {matinee.bots.make(level, seed=seed).choose(state) for seed in range(20)}


def after(state, *actions):
    play(state, *actions)
    return state


def test_normal_attacks_the_leading_pawn():
    state = island(("a3", "b4", "e4"), act=False)
    assert choices(after(state, "roll trex 5")) == {"dino a5 e4"}


def test_normal_moves_a_dinosaur_from_a_straggler_to_the_leader():
    state = island(("a3", "b4", "e4"), dinosaurs={"a5": "b4"}, act=False)
    assert choices(after(state, "roll trex 5")) == {"dino b4 e4"}


def test_normal_blocks_a_rival_whom_it_cannot_reach():
    state = island(("a3", "e3"), dinosaurs={"g1": "f2"}, act=False)
    assert choices(after(state, "roll spitter 1")) == {"dino f2 f3"}


def test_normal_walks_into_a_dinosaur_only_with_an_escape_in_hand():
    scene = {"pawns": ("e3", "a3"), "dinosaurs": {"a5": "f3"}}
    assert choices(island(hands=["escape cancel cancel cancel"], **scene)) == {"move f3"}
    assert "move f3" not in choices(island(hands=["cancel cancel cancel cancel"], **scene))


def test_normal_traps_a_rival_on_its_own_space_only_with_an_escape_in_hand():
    assert choices(after(island(("e4", "e4"), ESCAPES, act=False), "roll trex 5")) == {"dino a5 e4"}
    assert "dino a5 e4" not in choices(after(island(("e4", "e4"), act=False), "roll trex 5"))


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_takes_a_piece_home(level):
    assert choices(island(("f3", "a3"), ESCAPES), level) == {"move g3"}
    assert choices(after(temple("bridge bridge4 bank safe"), "roll 1"), level) == {"move indy safe"}


def test_normal_frees_itself_at_the_door_however_many_rivals_that_frees():
    state = island(("f3",) * 5, ESCAPES, dinosaurs={"a5": "f3"}, act=False)
    assert {action[:7] for action in choices(after(state, "roll trex 5"))} == {"dino f3"}


def test_normal_cancels_the_leader_s_card_and_defends_its_own():
    state = after(island(("e3", "a3"), ["cancel move2 road road"] * 2), "play move2")
    assert choices(state) == {"cancel"}
    assert choices(after(state, "cancel")) == {"cancel"}


def test_normal_avoids_danger_and_pushes_rivals_away_from_the_exit():
    assert choices(after(temple("way w2 palace palace"), "roll 2")) == {"move indy w4"}
    state = temple("temple d5 exit exit", "temple b2 exit exit")
    assert choices(after(state, "roll 1", "move indy c5", "again", "roll 1")) <= {"push b2 b3", "push b2 c2"}


@pytest.mark.parametrize("level", matinee.bots.LEVELS)
def test_the_same_seed_gives_the_same_game(level):
    game = matinee.load("jurassic")
    one, same, other = (list(playthrough(game, seed, level, limit=200))[-1].history for seed in (1, 1, 2))
    assert one == same != other
