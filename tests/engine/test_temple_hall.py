from tests.engine.scenes import legal, moves, play, refusal, temple, where

RIVAL = "temple b2 doorway exit"


def rolled(pips, figures, rival="way", **rules):
    state = temple(f"temple {figures}", rival, **rules)
    state.apply(f"roll {pips}")
    return state


def test_the_whole_roll_goes_in_one_of_eight_straight_lines():
    assert legal(rolled(1, "e2 exit exit"), "move indy") == {"d1", "e1", "f1", "d2", "f2", "d3", "e3", "f3"}
    assert "one straight line" in refusal(rolled(2, "e2 exit exit"), "move indy c1")


def test_a_line_crosses_figures_and_lava_but_ends_on_a_free_field():
    state = rolled(3, "b1 b2 e1")
    assert "not land on it" in refusal(state, "move indy e1")
    assert moves(play(state, "move indy b4")) == ["roll b1 b2 b3 b4"]


def test_a_line_never_crosses_the_inner_district_or_a_gap():
    assert not legal(rolled(2, "d3 exit exit"), "move indy") & {"b3", "d5"}


def test_with_no_line_the_only_action_is_a_pass():
    assert legal(rolled(6, "c2 exit exit")) == {"pass"}


def test_from_the_doorway_any_entrance_is_the_first_field():
    assert legal(rolled(1, "doorway exit exit"), "move indy") == {"f4", "d6", "f6"}


def test_from_an_entrance_the_line_goes_on_in_any_direction_even_if_it_is_taken():
    state = rolled(2, "doorway d6 exit")
    assert legal(state, "move indy") == {"e3", "f3", "e4", "e5", "f5", "c5", "d5", "c6", "e6"}
    assert moves(play(state, "move indy d5")) == ["roll doorway d6 d5"]


def test_a_line_that_reaches_the_exit_ends_there():
    state = rolled(6, "c1 doorway exit")
    assert moves(play(state, "move indy exit")) == ["roll c1 b1 a1 exit"]
    assert where(state) == "temple exit doorway exit"


def test_with_three_figures_out_the_car_is_on_the_start():
    state = rolled(1, "b2 exit exit")
    state.apply("move indy exit")
    assert where(state) == "mine start"


def test_lava_returns_the_figure_to_the_doorway():
    state = rolled(1, "b2 exit exit")
    assert moves(play(state, "move indy b3")) == ["roll b2 b3", "lava b3 doorway"]
    assert (where(state), state.turn) == ("temple doorway exit exit", 1)


def test_lava_by_option_makes_the_mover_pick_a_free_passage():
    state = rolled(1, "b2 e1 exit", lava="passage")
    state.apply("move indy b3")
    assert legal(state) == {"passage a5", "passage b6"}
    assert "Nobody stays on lava" in refusal(state, "pass")


def test_lava_by_option_leads_to_the_doorway_if_no_passage_is_free():
    state = rolled(1, "b2 e1 a5", "temple b6 doorway exit", lava="passage")
    state.apply("move indy b3")
    assert (where(state), state.turn) == ("temple doorway e1 a5", 1)


def test_a_secret_passage_leads_to_another_free_one_or_nowhere():
    state = rolled(1, "e2 a5 exit")
    state.apply("move indy e1")
    assert legal(state) == {"passage b6", "pass"}
    state.apply("passage b6")
    assert (where(state), state.turn) == ("temple b6 a5 exit", 1)


def test_a_passage_asks_even_when_only_a_pass_is_left():
    state = rolled(1, "e2 a5 b6")
    state.apply("move indy e1")
    assert (state.actor, legal(state)) == (0, {"pass"})


def test_good_offers_an_extra_roll_for_another_own_figure():
    state = rolled(1, "e2 doorway exit")
    state.apply("move indy e3")
    assert legal(state) == {"again", "pass"}
    play(state, "again", "roll 1")
    assert legal(state) == {"move willie f4", "move willie d6", "move willie f6"}
    assert "other figures" in refusal(state, "move indy e2")


def test_good_does_nothing_without_another_figure():
    state = rolled(1, "e2 exit exit")
    field = play(state, "move indy e3")[1]
    assert (field["effect"], field["why"], state.turn) == (False, "nobody", 1)


def test_an_extra_roll_may_be_declined():
    state = rolled(1, "e2 doorway exit")
    assert play(state, "move indy e3", "pass")[-2:] == [
        {"type": "pass", "seat": 0, "why": "decline"},
        {"type": "turn", "seat": 1, "round": 1},
    ]


def test_an_extra_move_ignores_good_and_evil():
    for field in ("c5", "c6"):
        state = rolled(1, "e2 b5 exit", RIVAL)
        events = play(state, "move indy e3", "again", "roll 1", f"move willie {field}")
        assert (events[-2]["why"], state.turn) == ("extra", 1)


def test_an_extra_move_does_not_ignore_lava_or_passages():
    state = rolled(1, "e2 b4 exit")
    play(state, "move indy e3", "again", "roll 1")
    on_lava = state.copy()
    on_lava.apply("move willie b3")
    assert where(on_lava) == "temple e3 doorway exit"
    state.apply("move willie a5")
    assert "passage e1" in state.legal_actions()


def test_evil_offers_a_push_of_an_opponent_on_a_temple_field():
    state = rolled(1, "d5 a2 exit", RIVAL)
    play(state, "move indy c5", "again", "roll 2")
    assert legal(state) == {"push b2 d2", "push b2 b4", "push b2 exit"}
    assert "only an opponent" in refusal(state, "push a2 a4")
    assert "must make one" in refusal(state, "pass")


def test_evil_does_nothing_when_opponents_are_only_in_the_doorway():
    state = rolled(1, "d5 a2 exit", "temple doorway doorway exit")
    state.apply("move indy c5")
    assert state.turn == 1


def test_the_mover_picks_the_passage_for_a_pushed_figure():
    state = rolled(1, "d5 exit exit", "temple e2 exit exit")
    play(state, "move indy c5", "again", "roll 1", "push e2 e1")
    assert state.actor == 0
    assert state.choices()[0]["piece"] == "indy-1"
    state.apply("passage b6")
    assert where(state, 1) == "temple b6 exit exit"


def test_pushing_the_last_figure_out_starts_its_car():
    state = rolled(1, "d5 exit exit", "temple b2 exit exit")
    play(state, "move indy c5", "again", "roll 1", "push b2 exit")
    assert where(state, 1) == "mine start"
