"""Entering a slip, and the questions that it may bring."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from scorepad.club import slips
from scorepad.club.night import Board, Night, seating
from scorepad.club.notation import Slip
from scorepad.club.swaps import Swap, WrongSeats
from scorepad.conversation import console
from scorepad.conversation.asking import confirm
from scorepad.conversation.night import change_night, show_the_round
from scorepad.conversation.sitting import Sitting
from scorepad.doubts import Doubted
from scorepad.errors import ScorepadError
from scorepad.storage.keeper import Saved
from scorepad.wording import listed


def enter_slip(sitting: Sitting, path: Path, slip: Slip) -> Saved[Night]:
    """A terminal is offered the swaps that would make the slip true."""

    def scored(swaps: Sequence[Swap], board: Board) -> Doubted[Night]:
        night, doubts = slips.scored(board.night, slip, swaps)
        if sitting.night and not slip.names:
            _check_the_round_was_shown(sitting, path, board, slip)
            if sitting.can_ask:
                doubts += slips.doubts_about_replacing(board, night, slip)
        return Doubted(night, doubts)

    try:
        return change_night(sitting, path, partial(scored, ()))
    except WrongSeats as wrong:
        if not sitting.can_ask:
            raise
        console.say([wrong.fault])
        swaps = listed((f"{one} with {other}" for one, other in wrong.swaps), "and")
        confirm(f"Swap {swaps}, and enter the slip?")
        return change_night(sitting, path, partial(scored, wrong.swaps))


def _check_the_round_was_shown(sitting: Sitting, path: Path, board: Board, slip: Slip) -> None:
    """A table's number means what this desk last showed, and another window may have drawn again since."""
    is_the_latest = slips.round_number(board.night, slip.round) == len(board.night.rounds)
    if path == sitting.night and is_the_latest and sitting.seating_shown != seating(board.night):
        show_the_round(sitting, board)
        raise ScorepadError(
            "the round was changed elsewhere, so that slip was not entered. "
            "Check it against the tables above, and type it again."
        )
