from tests.engine.scenes import ISLAND, edited, island, legal, moves, play, refusal

ESCAPES = ["escape escape move2 road"]


def rolled(face, **scene):
    state = island(act=False, **scene)
    state.apply(f"roll {face}")
    return state


def with_card(card, space, **scene):
    state = island((space, "a3"), ESCAPES, **scene)
    play(state, f"play {card}", "allow")
    return state


def test_the_die_has_the_odds_of_its_faces():
    assert dict(island(act=False).chances()) == {
        "roll spitter 1": 1 / 6,
        "roll spitter 2": 1 / 6,
        "roll raptor 3": 2 / 6,
        "roll trex 5": 1 / 6,
        "roll trex 6": 1 / 6,
    }


def test_only_the_rolled_kind_moves_and_moving_is_optional():
    state = rolled("spitter 1")
    assert sorted(state.legal_actions()) == ["dino g1 f1", "dino g1 f2", "dino g1 g2", "pass"]
    assert "only a spitter may move" in refusal(state, "dino a1 b1")


def test_dinosaur_goes_up_to_the_roll_to_a_new_space():
    state = rolled("spitter 2")
    assert legal(state, "dino g1") == {"f1", "f2", "g2", "e1", "f3"}
    assert "too far: the die shows 2" in refusal(state, "dino g1 d1")
    assert "there already" in refusal(state, "dino g1 g1")


def test_dinosaur_never_enters_a_pen_a_shed_or_the_center():
    state = rolled("trex 6", dinosaurs={"a5": "d2"})
    assert not legal(state, "dino d2") & {"a1", "e2", "g1", "c2", "g3"}
    assert "never enter" in refusal(state, "dino d2 e2")
    assert "Sheds are safe" in refusal(state, "dino d2 c2")
    assert "Visitor Center" in refusal(state, "dino d2 g3")


def test_dinosaur_goes_round_a_shed():
    state = rolled("spitter 2", dinosaurs={"g1": "b2"})
    assert "must go round" in refusal(state, "dino b2 d2")


def test_dinosaur_may_pass_through_but_not_land_on_another():
    state = rolled("spitter 2", dinosaurs={"a1": "f1"})
    assert "not stop on it" in refusal(state, "dino g1 f1")
    assert moves(play(state, "dino g1 e1")) == ["dino g1 f1 e1"]


def test_dinosaurs_leave_a_pen_one_at_a_time():
    state = rolled("raptor 3")
    state.apply("dino a1 b1")
    assert [dino["at"] for dino in state.view(None)["dinosaurs"] if dino["kind"] == "raptor"] == [
        "b1",
        "a1",
        "a1",
    ]


def test_dinosaur_attacks_every_pawn_on_its_space_and_frees_those_it_leaves():
    state = rolled("trex 5", pawns=("a3", "a5", "a3"))
    events = play(state, "dino a5 a3")
    assert [(event["type"], event["seat"]) for event in events[1:]] == [
        ("freed", 1),
        ("attack", 0),
        ("attack", 2),
    ]
    assert state.view(None)["attacked"] == [True, False, True]


def test_pawn_steps_one_space_and_not_into_a_pen():
    state = island(("d2", "d3"))
    assert legal(state, "move") == {"c2", "d1", "e1", "d3", "e3"}
    assert "Pens are fenced" in refusal(state, "move e2")
    assert "neighbouring space" in refusal(state, "move a3")


def test_pawn_under_attack_cannot_step_or_play_a_move_card():
    state = island(hands=ESCAPES, dinosaurs={"a1": "a3"})
    assert (legal(state, "move"), legal(state, "play")) == (set(), {"escape"})
    reason = "A raptor is on your space: play an Escape card, or wait for it to leave."
    assert refusal(state, "move b3") == refusal(state, "play move2") == reason


def test_escape_needs_an_attack():
    assert "only while a dinosaur" in refusal(island(hands=ESCAPES), "play escape")


def test_escape_goes_one_space_even_onto_another_dinosaur():
    state = with_card("escape", "a3", dinosaurs={"a1": "a3", "a5": "b3"})
    assert legal(state) == {"move a2", "move a4", "move b3"}
    assert play(state, "move b3")[1] == {"type": "attack", "seat": 0, "kind": "trex", "at": "b3", "by": 0}


def test_move2_goes_exactly_two_steps_and_may_end_beside_its_origin():
    assert legal(with_card("move2", "a3"), "move") == {"a2", "b3", "a4", "b1", "b2", "c3", "b4", "a5", "b5"}


def test_move2_by_distance_may_not_end_beside_its_origin():
    state = with_card("move2", "a3", move2="distance")
    assert legal(state, "move") == {"b1", "b2", "c3", "b4", "a5", "b5"}
    assert "two steps away" in refusal(state, "move b3")


def test_pawn_may_end_on_a_dinosaur_but_not_pass_through_one():
    state = with_card("move2", "a3", dinosaurs={"a1": "b3"})
    assert "A dinosaur is in the way" in refusal(state, "move c3")
    assert moves(state_events := play(state, "move b3")) in (["move2 a3 a2 b3"], ["move2 a3 a4 b3"])
    assert state_events[1]["type"] == "attack"


def test_pawn_passes_through_a_shed_without_its_trade():
    state = with_card("move2", "b2")
    assert moves(play(state, "move d2")) == ["move2 b2 c2 d2"]
    assert state.view(0)["phase"] == "draw"


def test_road_card_follows_the_road_with_no_hop_across_a_bend():
    state = with_card("road", "c3")
    assert legal(state, "move") == {"d3", "e3"}
    assert moves(play(state, "move e3")) == ["road c3 c4 d3 e3"]


def test_road_card_from_beside_the_road_counts_joining_it_as_a_step():
    assert legal(with_card("road", "a3"), "move") == {"c3", "c4"}


def test_road_card_visits_no_space_twice_on_a_loop():
    loop = edited(ISLAND, '"e3", "f3"]]', '"c3"]]')
    assert legal(with_card("road", "c4", board=loop), "move") == {"b3", "c3", "d3"}


def test_road_card_needs_the_road():
    assert "only on the road" in refusal(island(("c1", "a3")), "play road")


def test_a_card_with_no_destination_cannot_be_played():
    assert "nowhere to take you" in refusal(island(dinosaurs={"a1": "b3"}), "play road")


def test_the_center_is_entered_only_from_its_door():
    assert "through its door" in refusal(island(("f2", "a3")), "move g3")
    state = island(("f3", "a3"))
    assert [event["type"] for event in play(state, "move g3")] == ["move", "finish", "over"]
    assert (state.actor, state.ranking, state.legal_actions()) == (None, [0], [])
    assert refusal(state, "pass") == "The game is over."


def test_the_center_is_entered_with_no_step_left_over():
    assert "g3" not in legal(with_card("move2", "f3"), "move")
    assert "g3" in legal(with_card("move2", "e3"), "move")


def test_escape_may_enter_the_center():
    state = with_card("escape", "f3", dinosaurs={"a1": "f3"})
    state.apply("move g3")
    assert state.ranking == [0]


def test_road_card_enters_the_center_only_where_the_road_does():
    assert "g3" not in legal(with_card("road", "e3"), "move")
    assert "g3" in legal(with_card("road", "e3", board=edited(ISLAND, '"f3"]]', '"f3", "g3"]]')), "move")
