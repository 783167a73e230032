"""Going on from one stage to the next."""

from matinee.core.kernels import kernel
from matinee.games.temple import tell
from matinee.games.temple.position import TemplePosition
from matinee.games.temple.terms import PARTY


@kernel
def enter_stage(position: TemplePosition, seat: int, stage: int, field: int) -> None:
    position.stage[seat] = stage
    for figure in range(PARTY):
        position.at[seat][figure] = field
    tell.stage(seat, stage)
