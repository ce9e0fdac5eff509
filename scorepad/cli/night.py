"""Which night a `club` command means, and saying what a change to it did."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from scorepad.cli import completion, console, options
from scorepad.cli.choice import STALE_HOURS, checked_for_loss
from scorepad.club.night import Board, Night
from scorepad.club.ranking import ranking
from scorepad.club.report import night_document, night_lines, round_lines
from scorepad.club.saved import board_of, kin_of, nights
from scorepad.errors import ScorepadError
from scorepad.notation.dates import read_period
from scorepad.notation.house_rules import with_settings
from scorepad.rules.sheet import Sheet, scale
from scorepad.rules.table import folded
from scorepad.storage.copies import without_copies
from scorepad.storage.files import last_played
from scorepad.storage.keeper import Saved
from scorepad.storage.sheets import new_sheet, sheet_files
from scorepad.storage.shelves import NIGHTS

night_option = options.single(
    "--night",
    metavar="NIGHT",
    shell_complete=completion.saved_nights,
    help="A night's name or file. Default: the current one.",
)
night_and_json = options.together(night_option, options.as_json)


def chosen_night(name: str | None) -> Path:
    if path := NIGHTS.current() or NIGHTS.latest() if name is None else NIGHTS.find(name):
        return path
    raise ScorepadError(
        "there is no club night yet. Start one with:\n  scorepad club new Ann Bob Cal Dee Eve Fay Gus Hal"
    )


def needed_night(name: str | None) -> Path:
    return checked_for_loss(chosen_night(name), nights)


def quietly(night: Night) -> Board:
    """The night's board without its warnings, for when they are printed elsewhere."""
    return board_of(night, lambda _: None)


def change_night(name: str | None, changed: Callable[[Board], Night]) -> Saved[Night]:
    return nights.change(needed_night(name), lambda night: changed(quietly(night)))


def report_night(saved: Saved[Night], lines: Callable[[Board], Iterable[str]], as_json: bool) -> None:
    """Print a change to a night, followed by the ranking and the winner if the night is over."""
    board, warnings = board_of(saved.after, console.warn), list(saved.warnings)
    said = [*lines(board)]
    if board.is_over and lines is not night_lines:
        said += ["", *night_lines(board)]
    if saved.idle_hours >= STALE_HOURS:
        warnings.append(
            f"this is the night of {saved.after.date}. If tonight's is another: scorepad club undo, "
            "then club new"
        )
    console.show(as_json, lambda: night_document(saved.path, board, ranking(board)), said, warnings)


def this_round(board: Board) -> Iterable[str]:
    return round_lines(board, len(board.night.rounds)) if board.night.rounds else ()


def seasons_nights(
    sheet: str | None, rules: Sequence[str], since: str | None, until: str | None
) -> tuple[list[Board], int]:
    """The nights of one sheet, earliest first, and how many others there are."""
    period = read_period(since, until, datetime.date.today())
    paths = without_copies(sorted(NIGHTS.saved(), key=last_played), nights, kin_of, console.warn)
    saved = nights.load_all(paths, console.warn)
    boards = [board_of(night, console.warn) for _, night in saved if period.has(night.date)]
    boards = sorted((board for board in boards if board.has_a_slip), key=lambda board: board.night.date)
    wanted = _seasons_sheet(sheet, rules, [board.night.sheet for board in boards])
    same = [board for board in boards if wanted and scale(board.night.sheet) == scale(wanted)]
    return same, len(boards) - len(same)


def _seasons_sheet(name: str | None, rules: Sequence[str], played: list[Sheet]) -> Sheet | None:
    """The season's sheet. A name alone means that sheet unchanged if played so, or else as last played."""
    if name is None and not rules:
        return played[-1] if played else None
    namesakes = [sheet for sheet in played if name is None or folded(sheet.name) == folded(name)]
    if namesakes and (name is None or name.casefold() not in sheet_files()):
        return with_settings(namesakes[-1], rules)
    asked = with_settings(new_sheet(name), rules)
    return asked if rules or not namesakes or scale(asked) in map(scale, namesakes) else namesakes[-1]
