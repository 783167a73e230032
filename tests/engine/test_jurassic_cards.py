import matinee
from matinee.games import load_text
from tests.engine.scenes import ISLAND, edited, island, legal, play, refusal

WITH_CANCELS = "cancel cancel move2 road"
THREE = ("a3", "a3", "a3")


def test_the_deal_fills_each_hand_in_turn_from_the_seat_that_starts():
    state = load_text("jurassic", 3, ISLAND, {}).new_state(first=1)
    events = play(state, *["draw escape"] * 12)
    assert [event["seat"] for event in events[:12]] == [1] * 4 + [2] * 4 + [0] * 4
    assert events[12] == {"type": "turn", "seat": 1, "round": 1}


def test_a_draw_has_the_odds_of_what_is_left_in_the_pile():
    state = load_text("jurassic", 2, edited(ISLAND, "road = 10", "road = 1"), {}).new_state()
    state.apply("draw road")
    assert dict(state.chances()) == {"draw cancel": 10 / 36, "draw escape": 14 / 36, "draw move2": 12 / 36}
    assert "No such card is left" in refusal(state, "draw road")


def test_a_drawn_card_is_shown_only_to_its_owner():
    (event,) = load_text("jurassic", 2, ISLAND, {}).new_state().apply("draw road")
    assert event.seen_by([0]) == {"type": "draw", "seat": 0, "card": "road"}
    assert event.seen_by([1]) == event.seen_by([]) == {"type": "draw", "seat": 0}


def test_a_view_shows_only_its_own_hand():
    state = island(hands=[WITH_CANCELS])
    assert state.view(0)["hands"] == [["cancel", "cancel", "move2", "road"], None]
    assert state.view(None)["hands"] == [None, None]


def test_a_trade_names_one_to_four_held_cards_in_alphabetical_order():
    state = island(hands=["road road road cancel"])
    assert legal(state, "trade") == {
        *("road", "road road", "road road road"),
        *("cancel", "cancel road", "cancel road road", "cancel road road road"),
    }
    assert "alphabetical order" in refusal(state, "trade road cancel")
    assert "cards that you hold" in refusal(state, "trade escape")


def test_traded_cards_are_public_and_the_refill_replaces_them():
    state = island()
    assert play(state, "trade move2 road") == [{"type": "trade", "seat": 0, "cards": ["move2", "road"]}]
    play(state, "draw escape", "draw cancel")
    assert state.view(0)["hands"][0] == ["cancel", "escape", "move2", "road"]
    assert (state.turn, state.view(0)["phase"]) == (1, "roll")


def test_the_discards_become_the_pile_only_when_a_card_is_needed():
    state = island(
        board=edited(ISLAND, "escape = 14, move2 = 12, road = 10, cancel = 10", "move2 = 4, road = 5")
    )
    play(state, "trade move2", "draw road")
    assert (state.view(None)["draw_pile"], state.view(None)["discards"]["move2"]) == (0, 1)
    assert play(state, "roll trex 5", "pass", "trade road")[-1] == {"type": "reshuffle", "count": 2}
    assert dict(state.chances()) == {"draw move2": 0.5, "draw road": 0.5}


def test_every_other_seat_is_asked_whether_or_not_it_holds_a_cancel():
    state = island(THREE, [WITH_CANCELS, "road road road road", WITH_CANCELS])
    state.apply("play move2")
    assert (state.actor, legal(state)) == (1, {"allow"})
    assert state.window() == (0, "move2", 0, (1, 2), (2,))
    assert "no Cancel" in refusal(state, "cancel")
    state.apply("allow")
    assert (state.actor, legal(state)) == (2, {"allow", "cancel"})


def test_a_card_that_stands_must_be_used():
    state = island()
    assert play(state, "play move2", "allow")[-1] == {
        "type": "stands",
        "seat": 0,
        "card": "move2",
        "cancels": 0,
    }
    assert "must move" in refusal(state, "pass")


def test_a_cancel_restarts_the_round_after_its_player_who_is_not_asked():
    state = island(THREE, [WITH_CANCELS] * 3)
    play(state, "play move2", "cancel")
    assert state.window() == (1, "cancel", 1, (2, 0), (2, 0))


def test_an_odd_number_of_cancels_spends_the_card_and_ends_the_turn():
    state = island(hands=[WITH_CANCELS] * 2)
    assert play(state, "play move2", "cancel", "allow")[-1]["type"] == "cancelled"
    assert state.actor == matinee.CHANCE
    assert state.view(None)["discards"] == {"cancel": 1, "escape": 0, "move2": 1, "road": 0}
    assert state.view(None)["pawns"][0] == "a3"


def test_an_even_number_of_cancels_lets_the_card_stand_and_hands_fill_only_afterwards():
    state = island(THREE, [WITH_CANCELS] * 3)
    play(state, "play move2", "allow", "cancel", "cancel", "allow", "allow")
    assert (state.actor, state.view(None)["hand_sizes"]) == (0, [2, 4, 3])
    draws = play(state, "move c3", "draw road", "draw road", "draw road")
    assert [event["seat"] for event in draws if event["type"] == "draw"] == [0, 0, 2]


def test_a_cancel_cannot_be_played_as_a_move():
    assert "answers a card" in refusal(island(hands=[WITH_CANCELS]), "play cancel")


def test_a_pawn_that_moves_onto_a_shed_may_trade_before_the_refill():
    state = island(("a2", "a3"))
    play(state, "play move2", "allow", "move c2")
    assert legal(state) == {
        "pass",
        *(f"trade {cards}" for cards in ["move2", "road", "road road", "move2 road", "move2 road road"]),
    }
    state.apply("trade road")
    assert (state.actor, state.view(None)["hand_sizes"]) == (matinee.CHANCE, [2, 4])


def test_staying_in_a_shed_gives_no_second_trade():
    state = island(("c2", "a3"))
    state.apply("pass")
    assert state.turn == 1


def test_a_round_ends_when_the_turn_is_back_at_the_seat_that_started():
    state = load_text("jurassic", 2, ISLAND, {}).new_state(first=1)
    play(state, *["draw escape"] * 8, "roll trex 5", "pass", "pass")
    assert (state.turn, state.turns, state.round) == (0, 1, 1)
    play(state, "roll trex 5", "pass", "pass")
    assert (state.turn, state.turns, state.round) == (1, 2, 2)
