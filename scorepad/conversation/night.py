"""Which night a `club` command means, changing it, and saying what that did."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from scorepad.club.changes import night_changes
from scorepad.club.documents import night_document
from scorepad.club.night import Board, Night, seating
from scorepad.club.ranking import ranking
from scorepad.club.report import night_lines, this_round, what_is_next
from scorepad.club.saved import board_of, last_played_night, nights, quietly
from scorepad.conversation import console
from scorepad.conversation.asking import confirm
from scorepad.conversation.in_use import STALE_HOURS, checked_for_loss
from scorepad.conversation.sitting import Sitting
from scorepad.doubts import Doubted
from scorepad.errors import ScorepadError
from scorepad.storage.home import identity
from scorepad.storage.keeper import Saved
from scorepad.storage.shelves import NIGHTS

NightChange = Callable[[Board], Doubted[Night]]


def night_meant(sitting: Sitting, name: str | None) -> Path | None:
    """The night that is named; or else the desk's, the current one, or the last played."""
    if name is not None:
        return NIGHTS.find(name)
    return sitting.night or NIGHTS.current() or last_played_night()


def chosen_night(sitting: Sitting, name: str | None) -> Path:
    if path := night_meant(sitting, name):
        return path
    raise ScorepadError(
        "there is no club night yet. `scorepad club desk` starts one, as does `scorepad club new`."
    )


def needed_night(sitting: Sitting, name: str | None) -> Path:
    return checked_for_loss(sitting, chosen_night(sitting, name), nights)


def change_night(
    sitting: Sitting, path: Path, change: NightChange, question: str | None = None
) -> Saved[Night]:
    """A terminal is asked about any doubts first, by `question` if one is given. A script is warned."""
    if sitting.can_ask:
        _ask_about_doubts(path, change, question)
    doubts: tuple[str, ...] = ()

    def changed(night: Night) -> Night:
        nonlocal doubts
        night, doubts = change(quietly(night))
        return night

    saved = nights.change(path, changed)
    if saved.after != saved.before:
        sitting.done_here.append(saved)
    if sitting.can_ask:
        return saved
    return saved._replace(warnings=(*doubts, *saved.warnings))


def _ask_about_doubts(path: Path, change: NightChange, question: str | None) -> None:
    before = quietly(nights.load(path))
    after, doubts = change(before)
    if doubts:
        changes = night_changes(before, quietly(after), in_brief=True)
        confirm(question or f"{' '.join(changes)} Keep it as typed?", doubts)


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
    warnings = list(saved.warnings)
    if saved.idle_hours >= STALE_HOURS and is_tonight and not sitting.night:
        warnings.append(
            f"this is the night of {saved.after.date}. If tonight's is another: scorepad club undo, "
            "then club new"
        )
    sitting.show(lambda: night_document(saved.path, board, ranking(board)), said, warnings)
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
