from tests.engine.scenes import TEMPLE, edited, legal, moves, play, refusal, temple, where


def rolled(pips, figures, **scene):
    state = temple(f"way {figures}", **scene)
    state.apply(f"roll {pips}")
    return state


def test_the_die_is_one_to_six_or_by_option_zero_to_five():
    assert dict(temple("way").chances()) == {f"roll {pips}": 1 / 6 for pips in range(1, 7)}
    assert dict(temple("way", die="0-5").chances()) == {f"roll {pips}": 1 / 6 for pips in range(6)}


def test_a_zero_allows_only_a_pass_in_every_stage():
    for seat in ("way club club w1", "temple doorway a2 b2", "mine m1", "bridge bank bridge1 bank"):
        state = temple(seat, die="0-5")
        state.apply("roll 0")
        assert legal(state) == {"pass"}


def test_a_legal_move_must_be_made():
    assert "must make one" in refusal(rolled(1, "club club club"), "pass")


def test_a_figure_takes_either_branch_of_a_fork_in_passing_too():
    state = rolled(3, "club palace palace")
    assert legal(state) == {"move indy w3", "move indy s1"}
    assert "exactly that far" in refusal(state, "move indy w2")
    assert "has arrived" in refusal(state, "move willie w3")


def test_a_figure_jumps_others_but_may_not_land_on_one():
    state = rolled(2, "club w1 w2")
    assert "not land on it" in refusal(state, "move indy w2")
    assert "move willie s1" in state.legal_actions()


def test_each_seat_has_a_way_of_its_own():
    state = temple("way club palace palace", "way w1 club club")
    play(state, "roll 1", "move indy w1")
    assert where(state, 1) == "way w1 club club"


def test_the_palace_needs_no_exact_roll():
    state = rolled(6, "w7 club club")
    assert moves(play(state, "move indy palace")) == ["roll w7 w8 palace"]


def test_a_danger_field_sends_the_figure_along_its_dotted_line():
    state = rolled(2, "w2 club club")
    assert moves(play(state, "move indy s2")) == ["roll w2 s1 s2", "danger s2 w1"]
    assert where(state) == "way w1 club club"


def test_a_taken_end_sends_it_back_to_the_first_free_field_that_is_no_danger_field():
    state = rolled(1, "w5 w4 club")
    assert moves(play(state, "move indy w6"))[1:] == ["danger w6 w4", "danger_taken w4 w3 w2"]


def test_going_back_ends_at_worst_in_the_club():
    state = rolled(2, "w2 w1 club")
    state.apply("move indy s2")
    assert where(state) == "way club w1 club"


def test_its_own_old_field_counts_as_free():
    state = rolled(1, "w7 club club")
    state.apply("move indy w8")
    assert where(state) == "way w7 club club"


def test_going_back_from_where_branches_meet_follows_the_long_one():
    state = rolled(2, "s3 w7 club")
    state.apply("move indy w8")
    assert where(state) == "way w5 w7 club"


def test_a_dotted_line_that_ends_on_a_free_danger_field_ends_there():
    state = rolled(1, "w5 club club", board=edited(TEMPLE, 'w6 = "w4"', 'w6 = "w3"'))
    state.apply("move indy w6")
    assert where(state) == "way w3 club club"


def test_three_figures_in_the_palace_stand_in_the_doorway():
    state = rolled(2, "palace w7 palace")
    assert {"type": "stage", "seat": 0, "stage": "temple"} in play(state, "move willie palace")
    assert where(state) == "temple doorway doorway doorway"
