import pytest

from tests.engine.scenes import legal, moves, play, refusal, temple, where


def rolled(pips, *seats, **rules):
    state = temple(*(f"bridge {figures}" for figures in seats), **rules)
    state.apply(f"roll {pips}")
    return state


def test_the_rulebook_s_first_example_a_five_from_the_bank_is_safe():
    assert legal(rolled(5, "bank safe safe")) == {"move indy safe"}


@pytest.mark.parametrize(
    ("bounce", "path"),
    [
        ("faq", "bridge2 bridge3 bridge4 safe bridge4 bridge3"),
        ("printed", "bridge2 bridge3 bridge4 bridge3 bridge2 bridge1"),
    ],
)
def test_the_rulebook_s_second_example_a_five_from_field_two_bounces(bounce, path):
    state = rolled(5, "bridge2 safe safe", bounce=bounce)
    assert "bounce the figure back" in refusal(state, "move indy safe")
    (action,) = state.legal_actions()
    assert action == f"move indy {path.split()[-1]}"
    assert moves(play(state, action)) == [f"bounce {path}"]


@pytest.mark.parametrize("bounce", ["faq", "printed"])
def test_a_bounce_ends_at_worst_on_the_bank(bounce):
    assert legal(rolled(6, "bridge4 safe safe", bounce=bounce)) == {"move indy bank"}


def test_a_bounce_back_to_its_own_field_is_a_move_like_any_other():
    state = rolled(2, "bridge4 safe safe")
    assert moves(play(state, "move indy bridge4")) == ["bounce bridge4 safe bridge4"]
    assert where(state) == "bridge bridge4 safe safe"


def test_landing_on_a_figure_returns_it_to_the_bank():
    state = rolled(2, "bank bank bank", "bridge2 bridge1 safe")
    assert moves(play(state, "move indy bridge2"))[1] == "bump bridge2 bank"
    assert where(state, 1) == "bridge bank bridge1 safe"


def test_own_figures_are_bumped_too():
    state = rolled(1, "bank bridge1 safe")
    state.apply("move indy bridge1")
    assert where(state) == "bridge bridge1 bank safe"


def test_the_first_seat_with_three_figures_safe_wins():
    state = rolled(1, "bridge4 safe safe", "bank bank safe", "bank bank bank")
    state.apply("move indy safe")
    assert (state.actor, state.ranking, state.view(None)["progress"][0]) == (None, [0], 1)


def test_by_option_play_goes_on_for_places_skipping_finished_seats():
    state = rolled(1, "bridge4 safe safe", "bank bank bank", "bridge3 safe safe", finish="all")
    play(state, "move indy safe", "roll 1", "move indy bridge1", "roll 1", "move indy bridge4")
    assert (state.turn, state.round, state.ranking) == (1, 2, [0])
    play(state, "roll 1", "move indy bridge2", "roll 1", "move indy safe")
    assert (state.actor, state.ranking) == (None, [0, 2, 1])
