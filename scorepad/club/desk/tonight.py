"""Which night a `club` command means, changing it, and saying what that did."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from scorepad.club import slips
from scorepad.club.documents import night_document
from scorepad.club.night import Board, Night, seating
from scorepad.club.notation import Slip
from scorepad.club.ranking import ranking
from scorepad.club.report import night_changes, night_lines, this_round, what_is_next
from scorepad.club.saved import board_of, last_played_night, night_named, nights, quietly
from scorepad.club.slips import Swap, WrongSeats
from scorepad.doubts import Doubted
from scorepad.messages import Declined, ScorepadError, listed
from scorepad.sitting import Sitting
from scorepad.storage.home import NIGHTS, identity
from scorepad.storage.keeper import Saved
from scorepad.terminal import console
from scorepad.terminal.asking import KEEP_IT
from scorepad.terminal.saving import save, settle_any_loss, staleness, warn_of_any_loss

NightChange = Callable[[Board], Doubted[Night]]


def night_meant(sitting: Sitting, name: str | None) -> Path | None:
    """The night that is named; or else the desk's, the current one, or the last played."""
    if name is not None:
        return night_named(name)
    return sitting.night or NIGHTS.current() or last_played_night()


def chosen_night(sitting: Sitting, name: str | None) -> Path:
    if path := night_meant(sitting, name):
        return path
    raise ScorepadError("there is no club night yet. `scorepad club desk` or `club new` starts one.")


def night_to_read(sitting: Sitting, name: str | None) -> Path:
    return warn_of_any_loss(nights, chosen_night(sitting, name))


def night_to_change(sitting: Sitting, name: str | None) -> Path:
    """The current night may be last week's. One that is named, or open at the desk, is surely meant."""
    path = chosen_night(sitting, name)
    if name is None and not sitting.night:
        sitting.asker.settle(staleness("night", path), "Change that night?")
    settle_any_loss(sitting.asker, nights, path)
    return path


def change_night(sitting: Sitting, path: Path, change: NightChange, question: str = KEEP_IT) -> Saved[Night]:
    saved = save(sitting.asker, nights, path, lambda night: change(quietly(night)), question)
    if saved.after != saved.before:
        sitting.done_here.append(saved)
    return saved


def show_the_round(sitting: Sitting, board: Board) -> None:
    console.say(this_round(board))
    sitting.seating_shown = seating(board.night)


def undo_night(sitting: Sitting, path: Path, as_seen: Night | None = None) -> None:
    saved = nights.undo(path, as_seen)
    for place, done in reversed(list(enumerate(sitting.done_here))):
        if isinstance(done, Saved) and (done.path, done.after) == (path, saved.before):
            del sitting.done_here[place]
            break
    report_changes(sitting, saved, "Undone.")


def redo_night(sitting: Sitting, path: Path) -> None:
    saved = nights.redo(path)
    sitting.done_here.append(saved)
    report_changes(sitting, saved, "Redone.")


def report_night(sitting: Sitting, saved: Saved[Night], lines: Callable[[Board], Iterable[str]]) -> None:
    """Once tonight is over, whatever changed it ends with the ranking and the winner."""
    board = board_of(saved.after, console.warn)
    said = list(lines(board))
    is_tonight = _is_tonight(sitting, saved.path)
    if board.is_over and is_tonight and lines is not night_lines:
        said += ["", *night_lines(board)]
    sitting.show(lambda: night_document(saved.path, board, ranking(board)), said, saved.notes)
    knows_the_round = lines in (night_lines, this_round) or sitting.seating_shown == seating(saved.before)
    if saved.path == sitting.night and knows_the_round:
        sitting.seating_shown = seating(saved.after)


def report_changes(sitting: Sitting, saved: Saved[Night], *first: str) -> None:
    def lines(board: Board) -> Iterator[str]:
        before, is_tonight = quietly(saved.before), _is_tonight(sitting, saved.path)
        yield from first
        if not is_tonight:
            yield f"In the night of {saved.after.date}:"
        yield from night_changes(before, board)
        is_new_round = len(saved.before.rounds) != len(saved.after.rounds)
        if board.is_over:
            is_news = not is_tonight and what_is_next(board) != what_is_next(before)
        else:
            is_news = not (is_new_round or sitting.night)  # the desk says that itself
        if is_news:
            yield what_is_next(board)

    report_night(sitting, saved, lines)


def _is_tonight(sitting: Sitting, path: Path) -> bool:
    tonight = night_meant(sitting, None)
    return tonight is not None and identity(tonight) == identity(path)


def enter_slip(sitting: Sitting, path: Path, slip: Slip) -> Saved[Night]:
    """A person is offered the swaps that would make the slip true."""

    def scored(swaps: Sequence[Swap], board: Board) -> Doubted[Night]:
        if sitting.night and not slip.names:
            _check_the_round_was_shown(sitting, path, board, slip)
        return slips.scored(board, slip, swaps)

    try:
        return change_night(sitting, path, partial(scored, ()))
    except WrongSeats as wrong:
        sitting.asker.insist(wrong)
        console.say([wrong.fault])
        swaps = listed((f"{one} with {other}" for one, other in wrong.swaps), "and")
        if not sitting.asker.agrees(f"Swap {swaps}, and enter the slip?"):
            raise Declined from None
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
