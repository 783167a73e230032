"""How strong the expert is, and whether its chances come true: python benchmarks/expert.py

It also draws docs/images/calibration.svg, which needs `pip install matplotlib`.
"""

import argparse
import time
from math import sqrt
from pathlib import Path
from random import Random
from statistics import NormalDist, fmean, stdev

from strange_boards import strange_board

import matinee
from matinee.bots.coach import chances_between_turns, hint
from matinee.games import GAMES, load_text
from matinee.games.temple.features import turns_in_stage
from matinee.games.temple.terms import Stage
from matinee.lab.simulation import Job, simulate

PLOT = Path(__file__).parents[1] / "docs" / "images" / "calibration.svg"
STRANGE_BOARDS = 8


def duel(title, games, bots, count):
    """The first bot's share of wins, with seats taken in turn."""
    tallies = [simulate(Job(game, bots, count // len(games), seed=1, rotate=True)) for game in games]
    played = sum(tally.games for tally in tallies)
    share = sum(tally.wins_by_bot[bots[0]] for tally in tallies) / played
    margin = 1.96 * sqrt(share * (1 - share) / played)
    unfinished = sum(tally.unfinished for tally in tallies)
    print(
        f"  {title}: {share:.1%} \u00b1 {margin:.1%} of {played:,} games, {unfinished} unfinished", flush=True
    )


def strength(name, count):
    two, four = (matinee.load(name, players) for players in (2, 4))
    # Training used other seeds.
    strange = [
        load_text(name, 2, strange_board(name, f"trial {number}"), {}) for number in range(STRANGE_BOARDS)
    ]
    duel("normal against easy", [two], ["normal", "easy"], count)
    duel("expert against normal", [two], ["expert", "normal"], count)
    duel("expert against three normal", [four], ["expert", *["normal"] * 3], count)
    duel(f"expert against normal on {STRANGE_BOARDS} unseen boards", strange, ["expert", "normal"], count)


def temple_ceiling(count):
    """How much of the race is luck, and what a flawless racer whom nobody disturbed would win."""
    game, random = matinee.load("temple", 2), Random(1)
    bots = [matinee.bots.make(level, seed=1) for level in ("expert", "normal")]

    def turns_left(position, seat):
        stage = position.stage[seat]
        if stage == Stage.DONE:
            return 0
        return turns_in_stage(game.tables, stage, *position.at[seat]) + game.tables.turns_after_stage[stage]

    races = []
    for number in range(count):
        state, turns = game.new_state(first=number % 2), [set(), set()]
        while state.actor is not None:
            turns[state.turn].add(state.turns)
            is_roll = state.actor == matinee.CHANCE
            state.apply(random.choice(state.legal_actions()) if is_roll else bots[state.actor].choose(state))
        races.append([len(turns[seat]) + turns_left(state.position, seat) for seat in range(2)])
    expert, normal = map(fmean, zip(*races, strict=True))
    flawless, luck = turns_left(game.start(), 0), stdev(one - other for one, other in races)
    print(
        f"  turns for the whole race: flawless and alone {flawless:.1f}, expert {expert:.1f}, normal {normal:.1f}"
    )
    ceiling = NormalDist().cdf((normal - flawless) / luck)
    print(
        f"  the gap varies by {luck:.1f} turns from game to game, so flawless and undisturbed wins {ceiling:.0%}"
    )


def calibration(name, count):
    """For each tenth of predicted chance: the mean prediction, and the share that came true."""
    game, random, expert = matinee.load(name, 2), Random(1), matinee.bots.make("expert", seed=1)
    tenths, slowest, slowest_hint = [[] for _ in range(10)], 0.0, 0.0
    for number in range(count):
        state, forecasts, turns = game.new_state(), [], -1
        while state.actor is not None:
            if state.actor == matinee.CHANCE:
                if state.turns != turns and state.thrower is not None:
                    turns = state.turns
                    forecasts += enumerate(chances_between_turns(state))
                action = random.choices(*zip(*state.weights(), strict=True))[0]
            else:
                began = time.perf_counter()
                action = expert.choose(state)
                decided = time.perf_counter()
                if number < 20:
                    hint(state)
                # The first game loads the compiled code.
                if number:
                    slowest = max(slowest, decided - began)
                    slowest_hint = max(slowest_hint, time.perf_counter() - decided)
            state.apply(action)
        for seat, chance in forecasts:
            tenths[min(9, int(10 * chance))].append((chance, seat == state.ranking[0]))
    points = [[sum(values) / len(tenth) for values in zip(*tenth, strict=True)] for tenth in tenths]
    worst = max(abs(predicted - real) for predicted, real in points)
    print(f"  calibration over {count:,} games of two experts: worst tenth off by {100 * worst:.1f} points")
    print(
        f"  slowest decision {1000 * slowest:.0f} ms, slowest hint {1000 * slowest_hint:.0f} ms", flush=True
    )
    return points


def draw(points_by_game):
    from matplotlib.figure import Figure

    axes = Figure(figsize=(4.5, 4.5), layout="constrained").subplots()
    axes.fill_between([0, 100], [-5, 95], [5, 105], color="0.9", label="within 5 points")
    for (name, points), marker in zip(points_by_game.items(), "os", strict=False):
        axes.plot(
            *([100 * value for value in values] for values in zip(*points, strict=True)), marker, label=name
        )
    axes.set(xlim=(0, 100), ylim=(0, 100), xlabel="Predicted chance (%)", ylabel="Games won (%)")
    axes.legend()
    axes.figure.savefig(PLOT, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    count, points = parser.parse_args().games, {}
    for name in GAMES:
        print(name)
        strength(name, count)
        points[name] = calibration(name, count)
    temple_ceiling(count)
    draw(points)
