from tests.engine.scenes import TEMPLE, edited, legal, moves, play, refusal, temple, where


def rolled(pips, *cars, **scene):
    state = temple(*(f"mine {car}" for car in cars), **scene)
    state.apply(f"roll {pips}")
    return state


def test_only_a_move_that_begins_on_a_switch_may_take_its_shortcut():
    assert legal(rolled(3, "m2")) == {"drive m5", "drive m7"}
    assert "begins on a switch" in refusal(rolled(2, "m1"), "drive x1")


def test_overshooting_the_brake_is_no_legal_move():
    state = rolled(2, "m11")
    assert legal(state) == {"pass"}
    assert "overshoot" in refusal(state, "drive m12")


def test_braking_exactly_puts_the_figures_on_the_bank():
    state = rolled(1, "m11")
    state.apply("drive m12")
    assert where(state) == "bridge bank bank bank"


def test_a_car_backs_up_along_the_route_that_it_drove():
    state = rolled(3, "m2", "m7", "x2")
    assert moves(play(state, "drive m7")) == ["roll m2 x1 x2 m7", "blocked_back m7 x2 x1"]


def test_the_field_that_it_backs_onto_takes_effect():
    state = rolled(2, "m3", "m5")
    state.apply("drive m5")
    assert (where(state), state.view(None)["extra"]) == ("mine m4", "good")


def test_backing_onto_its_own_old_field_has_no_effect():
    state = rolled(1, "m4", "m5")
    state.apply("drive m5")
    assert (where(state), state.turn) == ("mine m4", 1)


def test_if_track_and_shortcut_reach_the_same_field_the_car_took_the_track():
    state = rolled(3, "m2", "m5", board=edited(TEMPLE, 'to = "m7"', 'to = "m5"'))
    assert legal(state) == {"drive m5"}
    assert moves(play(state, "drive m5")) == ["roll m2 m3 m4 m5", "blocked_back m5 m4"]


def test_by_option_a_blocked_car_stops_beyond_without_turning_into_a_shortcut():
    state = rolled(1, "start", "m1", "m2", mine_blocked="ahead")
    assert moves(play(state, "drive m1"))[1] == "blocked_ahead m1 m2 m3"


def test_by_option_a_blocked_car_still_backs_up_rather_than_reach_the_brake():
    state = rolled(4, "m7", "m11", mine_blocked="ahead")
    state.apply("drive m11")
    assert where(state) == "mine m10"


def test_good_drives_again_at_once_and_then_evil_is_ignored():
    state = rolled(1, "m3")
    play(state, "drive m4")
    assert (state.thrower, state.roll_is_automatic) == (0, False)
    play(state, "roll 4", "drive m8")
    assert (where(state), state.turn) == ("mine m8", 1)


def test_an_extra_roll_that_overshoots_is_passed():
    state = rolled(1, "m9")
    play(state, "drive m10", "roll 3")
    assert legal(state) == {"pass"}


def test_evil_rolls_the_car_back_by_the_next_player_s_throw_and_then_good_is_ignored():
    state = rolled(1, "m7")
    state.apply("drive m8")
    assert (state.thrower, state.roll_is_automatic) == (1, True)
    assert moves(play(state, "roll 4")) == ["evil m8 m7 m6 m5 m4"]
    assert state.turn == 1


def test_rolling_back_follows_a_shortcut_only_while_on_one_and_ends_at_the_start():
    state = rolled(2, "m2", "start")
    assert moves(play(state, "drive x2", "roll 6"))[1] == "evil x2 x1 m2 m1 start"
    assert where(state) == where(state, 1) == "mine start"


def test_rolling_back_goes_further_if_the_field_is_taken():
    state = rolled(1, "m7", "m6", "m5")
    play(state, "drive m8", "roll 2")
    assert where(state) == "mine m4"


def test_evil_by_option_rolls_back_the_next_seat_s_car():
    state = rolled(1, "m7", "m6", mine_evil="next_player")
    play(state, "drive m8", "roll 3")
    assert (where(state), where(state, 1)) == ("mine m8", "mine m3")


def test_evil_by_option_rolls_for_a_car_on_the_start_but_not_for_a_seat_with_none():
    on_start, with_none = (
        rolled(1, "m7", "start", mine_evil="next_player"),
        rolled(1, "m7", mine_evil="next_player"),
    )
    on_start.apply("drive m8")
    with_none.apply("drive m8")
    assert (on_start.turn, with_none.turn) == (0, 1)
