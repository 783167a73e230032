"""What `matinee board check` warns of on an island that can be played."""

from collections.abc import Iterator

from matinee.games.jurassic.board import Island
from matinee.games.jurassic.terms import SPECIES_NAMES, Card


def oddities(island: Island) -> Iterator[str]:
    count = island.kinds.count
    for what, found, printed in (
        ("T-Rexes", count("trex_start"), 1),
        ("raptor pens", count("raptor_pen"), 3),
        ("stocked spitter pens", count("spitter_pen"), 3),
        ("empty pens", count("empty_pen"), 2),
        ("sheds", count("shed"), 6),
        ("cards", sum(island.deck), 46),
    ):
        if found != printed:
            yield f"Number of {what}: {found}. The rulebook's game has {printed}."
    if island.most_players < 8:
        yield f"The deck is enough for {island.most_players} players."
    yield from _traps(island)
    cut_off = [
        name
        for space, name in enumerate(island.names)
        if space not in island.steps_to_go and not island.is_pen(space)
    ]
    if cut_off:
        yield f"No pawn can reach {', '.join(cut_off)}."


def _traps(island: Island) -> Iterator[str]:
    rolled = {species for species, pips in island.die if pips}
    for species, space in dict.fromkeys(island.dinosaurs):
        if species in rolled and island.dinosaur_steps(space):
            continue
        cause = "it has no space to go to" if species in rolled else "the die has no face for it"
        yield f"The {SPECIES_NAMES[species]} on {island.names[space]} can never move: {cause}."
        if not island.is_pen(space) and not island.deck[Card.ESCAPE]:
            yield f"A pawn that steps on {island.names[space]} is trapped for good: there is no Escape card."
