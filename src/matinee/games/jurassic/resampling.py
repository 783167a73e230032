"""Deals the cards that a seat has not seen anew, so that all it has seen could still have happened.

Everyone can know which cards the pile held after each reshuffle; call those a run. Each card that another seat
shows must be one that it drew earlier, and no run may yield more of a card than it had. Shown cards are matched
to draws at random, and matches are swapped until no run is overdrawn. What is left of each run is then shuffled
into the other draws. No step looks at a card that the seat has not seen.
"""

from collections import defaultdict
from dataclasses import dataclass
from random import Random

from matinee.core.moves import pack, unpack
from matinee.core.state import Past
from matinee.games.jurassic.position import IslandPosition, in_bundle
from matinee.games.jurassic.terms import Card, Phase, Verb

# How readily a swap is made that overdraws one card more. Without a few, the search could get stuck.
_DARING = 0.02
_DRAW, _PLAY, _TRADE, _CANCEL = map(int, (Verb.DRAW, Verb.PLAY, Verb.TRADE, Verb.CANCEL))


@dataclass(eq=False)
class _Draw:
    index: int
    run: int
    shown_at: int
    """The index of the action that showed this card; past the last one if none did."""
    card: int | None = None


class Dealer:
    def __init__(self, deck: list[int], past: Past, seat: int | None, random: Random) -> None:
        self._past, self._seat, self._random = past, seat, random
        self._runs = [list(deck)]
        """Of each run, the cards not accounted for: fewer than none where it is overdrawn."""
        self._left_in_run = sum(deck)
        self._discards = [0] * len(Card)
        self._draws: dict[int, list[_Draw]] = defaultdict(list)
        self._held: dict[int, list[_Draw]] = defaultdict(list)
        self._matches: dict[tuple[int, int], list[_Draw]] = defaultdict(list)

    def deal_anew(self, position: IslandPosition) -> None:
        self._follow_the_game()
        if position.phase == Phase.DRAW:
            self._reshuffle_if_empty()
        self._untangle()
        rests = [[card for card in Card for _ in range(run[card])] for run in self._runs]
        for rest in rests:
            self._random.shuffle(rest)
        for seat, draws in self._draws.items():
            position.hands[seat][:] = [0] * len(Card)
            for draw in draws:
                if draw.card is None:
                    draw.card = rests[draw.run].pop()
                    position.hands[seat][draw.card] += 1
                self._past.codes[draw.index] = pack(Verb.DRAW, 0, draw.card)
        position.pile[:] = [rests[-1].count(card) for card in Card]

    def _follow_the_game(self) -> None:
        for index, (code, seat) in enumerate(zip(*self._past, strict=True)):
            verb, _, target = unpack(code)
            if verb == _DRAW:
                self._reshuffle_if_empty()
                self._left_in_run -= 1
                if seat == self._seat:
                    self._runs[-1][target] -= 1
                else:
                    draw = _Draw(index, len(self._runs) - 1, shown_at=len(self._past.codes))
                    self._draws[seat].append(draw)
                    self._held[seat].append(draw)
            elif verb in (_PLAY, _CANCEL):
                self._show(seat, index, target if verb == _PLAY else Card.CANCEL)
            elif verb == _TRADE:
                for card in range(len(Card)):
                    for _ in range(in_bundle(target, card)):
                        self._show(seat, index, card)

    def _reshuffle_if_empty(self) -> None:
        if not self._left_in_run:
            self._runs.append(self._discards)
            self._left_in_run, self._discards = sum(self._discards), [0] * len(Card)

    def _show(self, seat: int, index: int, card: int) -> None:
        self._discards[card] += 1
        if seat != self._seat:
            held = self._held[seat]
            draw = self._random.choice([draw for draw in held if self._runs[draw.run][card] > 0] or held)
            held.remove(draw)
            self._match(draw, index, card)

    def _match(self, draw: _Draw, shown_at: int, card: int | None) -> None:
        if draw.card is not None:
            self._runs[draw.run][draw.card] += 1
            self._matches[draw.run, draw.card].remove(draw)
        draw.shown_at, draw.card = shown_at, card
        if card is not None:
            self._runs[draw.run][card] -= 1
            self._matches[draw.run, card].append(draw)

    def _untangle(self) -> None:
        while overdrawn := [(run, card) for run, card in self._matches if self._runs[run][card] < 0]:
            for run, card in overdrawn:
                if self._runs[run][card] < 0:
                    self._try_a_swap(self._random.choice(self._matches[run, card]))

    def _try_a_swap(self, draw: _Draw) -> None:
        """Let another card that was in the same hand at the same time be the one that was shown."""
        partners = [
            other
            for other in self._draws[self._past.seats[draw.index]]
            if other.index < draw.shown_at and draw.index < other.shown_at and other is not draw
        ]
        if not partners:
            return
        other = self._random.choice(partners)
        before = self._excess(draw.run) + self._excess(other.run)
        self._swap(draw, other)
        worse = self._excess(draw.run) + self._excess(other.run) - before
        if worse > 0 and self._random.random() > _DARING**worse:
            self._swap(draw, other)

    def _swap(self, one: _Draw, other: _Draw) -> None:
        match = one.shown_at, one.card
        self._match(one, other.shown_at, other.card)
        self._match(other, *match)

    def _excess(self, run: int) -> int:
        return -sum(count for count in self._runs[run] if count < 0)
