"""Which night a `club` command means, changing it, and saying what that did."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from scorepad.cli import completion, console, options
from scorepad.cli.choice import STALE_HOURS, checked_for_loss
from scorepad.cli.offers import yes_or_no
from scorepad.cli.open_prompt import the_prompt
from scorepad.club import slips
from scorepad.club.changes import night_changes
from scorepad.club.documents import night_document
from scorepad.club.night import Board, Night
from scorepad.club.notation import Slip
from scorepad.club.ranking import ranking
from scorepad.club.report import night_lines, round_lines, what_is_next
from scorepad.club.saved import board_of, nights
from scorepad.club.swaps import Swap, WrongSeats, swapped
from scorepad.errors import Remark, ScorepadError
from scorepad.storage import files
from scorepad.storage.files import last_played
from scorepad.storage.home import as_path
from scorepad.storage.keeper import Saved
from scorepad.storage.shelves import NIGHTS
from scorepad.wording import listed

T = TypeVar("T")
Changed = Callable[[Board, list[str]], Night]  # it adds any doubts to the list

night_option = options.single(
    "--night",
    metavar="NIGHT",
    shell_complete=completion.saved_nights,
    help="A night's name or file. Default: the current one.",
)
night_and_json = options.together(night_option, options.as_json)
round_option = options.single("--round", "asked", metavar="N", help="An earlier round.")


def latest_night() -> Path | None:
    """The desk's night, or the current one, or else the last played. It is never an imported one."""
    if path := the_prompt().night or NIGHTS.current():
        return path
    for path in sorted(NIGHTS.saved(), key=last_played, reverse=True):
        try:
            if not nights.load(path).imported:
                return path
        except ScorepadError:
            return path  # opening it will say what is wrong
    return None


def chosen_night(name: str | None) -> Path:
    if path := latest_night() if name is None else NIGHTS.find(name):
        return path
    raise ScorepadError(
        "there is no club night yet. `scorepad club desk` starts one, as does `scorepad club new`."
    )


def needed_night(name: str | None) -> Path:
    return checked_for_loss(chosen_night(name), nights)


def quietly(night: Night) -> Board:
    """The night's board, for a second look whose warnings are given elsewhere."""
    return board_of(night, lambda _: None)


def change_night(path: Path, changed: Changed, question: str | None = None) -> Saved[Night]:
    """A terminal is asked about any doubts first, by `question` if one is given. A script is warned."""
    doubts: list[str] = []
    if console.can_ask():
        before = quietly(nights.load(path))
        after = changed(before, doubts)
        if doubts:
            changes = night_changes(before, quietly(after), in_brief=True)
            confirm(question or f"{' '.join(changes)} Keep it as typed?", doubts)
    saved = nights.change(path, lambda night: changed(quietly(night), doubts))
    return saved if console.can_ask() else saved._replace(warnings=(*doubts, *saved.warnings))


def confirm(question: str, doubts: Sequence[str] = ()) -> None:
    """Go on only after a yes. Where there is a doubt, Enter is no."""
    for doubt in dict.fromkeys(doubts):
        console.warn(doubt)
    if not yes_or_no(question, on_enter=not doubts):
        raise Remark("Nothing was changed.")


def enter_slip(path: Path, slip: Slip) -> Saved[Night]:
    """A terminal is offered the swaps that would make the slip true."""

    def scored(swaps: Sequence[Swap], board: Board, doubts: list[str]) -> Night:
        night = board.night
        for swap in swaps:
            night = swapped(night, slips.round_number(night, slip.round), *swap)
        return slips.scored(night, slip, doubts)

    try:
        return change_night(path, partial(scored, ()))
    except WrongSeats as wrong:
        if not console.can_ask():
            raise
        console.say([wrong.fault])
        swaps = listed((f"{one} with {other}" for one, other in wrong.swaps), "and")
        confirm(f"Swap {swaps}, and enter the slip?")
        return change_night(path, partial(scored, wrong.swaps))


def report_night(saved: Saved[Night], lines: Callable[[Board], Iterable[str]], as_json: bool) -> None:
    """Once the night is over, whatever changed it ends with the ranking and the winner."""
    board, warnings = board_of(saved.after, console.warn), list(saved.warnings)
    said = [*lines(board)]
    if board.is_over and lines is not night_lines:
        said += ["", *night_lines(board)]
    if saved.idle_hours >= STALE_HOURS and not the_prompt().night:
        warnings.append(
            f"this is the night of {saved.after.date}. If tonight's is another: scorepad club undo, "
            "then club new"
        )
    console.show(as_json, lambda: night_document(saved.path, board, ranking(board)), said, warnings)


def report_changes(saved: Saved[Night], as_json: bool, *first: str) -> None:
    def lines(board: Board) -> Iterator[str]:
        yield from (*first, *night_changes(quietly(saved.before), board))
        is_new_round = len(saved.before.rounds) != len(saved.after.rounds)
        if not (board.is_over or is_new_round or the_prompt().night):  # the desk says that itself
            yield what_is_next(board)

    report_night(saved, lines, as_json)


def this_round(board: Board) -> Iterable[str]:
    return round_lines(board, len(board.night.rounds)) if board.night.rounds else ()


def read_file(file: str, read: Callable[[str], T]) -> T:
    """A roster or a spreadsheet, decoded as a game is."""
    data = files.read_bytes(path := as_path(file))
    try:
        return read(files.decode(data))
    except ScorepadError as error:
        raise error.at(path) from None
