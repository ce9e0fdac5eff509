"""The club's desk: one prompt for the whole night."""

import datetime
import os
from itertools import dropwhile
from pathlib import Path

import click

from scorepad.cli import console
from scorepad.cli.choice import STALE_HOURS, checked_for_loss
from scorepad.cli.new_night import begin_night, blank_night, who_is_here
from scorepad.cli.night import enter_slip, latest_night, quietly, report_changes, this_round
from scorepad.cli.offers import yes_or_no
from scorepad.cli.open_prompt import at_the_prompt, keep_asking, open_prompt
from scorepad.cli.prompt_words import Turn, run_command, split_command, takes_a_way_out
from scorepad.club.names import Members, matching
from scorepad.club.night import Board, Night
from scorepad.club.notation import Plan, Slip, as_planned, slips_in
from scorepad.club.saved import board_of, nights
from scorepad.errors import ScorepadError
from scorepad.notation.text import reads, tidy
from scorepad.report.layout import bold, dim
from scorepad.storage.files import idle_hours
from scorepad.storage.shelves import NIGHTS
from scorepad.wording import nearest, quoted

_HELP = """\
3 700 500          table 3's totals, in the order printed
Ann 700 Bob 500    the same, by any player of each pair
round 1 3 700 500  correct a slip of an earlier round
next               draw the next round
swap Ann Fay       those two changed places
join Joe           a late arrival
leave Ann          someone goes early
score --clear Ann  take back that table's slip
standings          the tables and the ranking
edit --bye own     the club's own ways: see `help edit`
export night.html  a page to pin up
end                finish the night
back               take back the last change
quit               leave the desk; everything is saved
Any other club command works too, such as season or import.
In another window, `scorepad club --watch` is a screen for the room."""


def keep_the_desk(name: str | None, club: click.Group) -> None:
    if at_the_prompt():
        raise ScorepadError("you are at a prompt already. Type quit to leave it.")
    with open_prompt() as prompt:
        prompt.night = _night_under_way(name)
        console.say([dim("Every slip is saved. Type help, back or quit at any time.")])
        keep_asking(lambda: _Desk(checked_for_loss(prompt.night or Path(), nights), club).take_a_line)
    if prompt.night:
        is_over = quietly(nights.load(prompt.night)).is_over
        then = "starts the next night" if is_over else "comes back here"
        console.say([f"Saved. `scorepad club desk` {then}."])


class _Desk:
    """One line at the desk. The night is read afresh for each: anyone may have changed it."""

    def __init__(self, path: Path, club: click.Group):
        self.path, self.club, self.board = path, club, quietly(nights.load(path))

    def take_a_line(self) -> None:
        console.say([bold(_where_it_stands(self.board))])
        line = console.ask("Slip")
        if not line.strip() or takes_a_way_out(line, Turn(lambda: [_HELP], self._undo)):
            return
        slip = next((slip for slip in slips_in(line) if self._names_players(slip)), None)
        if not slip and self._obeys(line):
            return
        if not (slip := slip or next(slips_in(line), None)):
            guess = nearest(line.split()[0], self.club.commands)
            raise ScorepadError(
                f"{quoted(line)} is neither a slip nor a command.{guess}\n"
                "Type a table's number and its two totals (3 700 500), or help."
            )
        saved = enter_slip(self.path, slip)
        report_changes(saved, False)
        if console.can_ask() and _awaits_the_next(quietly(saved.after)) and not _awaits_the_next(self.board):
            self._offer_the_next_round()

    def _offer_the_next_round(self) -> None:
        if yes_or_no(f"Every slip is in. Go on to round {len(self.board.night.rounds) + 1}?", True, "next"):
            run_command("next", self.club.commands["next"], [])

    def _names_players(self, slip: Slip) -> bool:
        members = Members(self.board.night.players, [])
        return all(
            reads(members.pair, name) or len(matching(name, members.players)) == 2 for name in slip.names
        )

    def _obeys(self, line: str) -> bool:
        words = split_command(line, quotes='"')  # an apostrophe is O'Brien's
        words = list(dropwhile(lambda word: word.lower() in ("scorepad", "club"), words)) or ["standings"]
        name, *arguments = [words[1], "--help"] if words[0].lower() == "help" and words[1:] else words
        if command := self.club.commands.get(name.lower()):
            run_command(name.lower(), command, arguments)
        return command is not None

    def _undo(self) -> None:
        report_changes(nights.undo(self.path, as_seen=self.board.night), False, "Undone.")


def _where_it_stands(board: Board) -> str:
    night = board.night
    if board.is_over:
        return "The night is over. Correct a slip, or type export FILE, season or quit."
    number = f"Round {len(night.rounds)}" + (f" of {night.last_round}." if night.last_round else ".")
    if out := [
        str(table.number) + ("" if n == len(night.rounds) else f" (round {n})")
        for n, table in board.slips_out()
    ]:
        return f"{number} Slips out: {', '.join(out)}."
    if _awaits_the_next(board):
        return f"{number} Every slip is in: type next, or end."
    return f"{number} Name both pairs: Ann+Cal 700 Bob+Dee 500. Type next when all are in."


def _awaits_the_next(board: Board) -> bool:
    rounds = board.night.rounds
    return bool(rounds) and board.is_complete(rounds[-1]) and not (board.is_over or board.slips_out())


def _night_under_way(name: str | None) -> Path:
    path = latest_night() if name is None else NIGHTS.find(name)
    if path and os.path.lexists(path) and (name is not None or _goes_on(path)):
        console.say(this_round(board_of(nights.load(path), console.warn)))
        return path
    last = latest_night()
    night = nights.load(last) if last and os.path.lexists(last) else blank_night(None)
    doubts: list[str] = []
    night = who_is_here(night, doubts)
    usual, today = night.last_round or "no limit", datetime.date.today()

    def planned(text: str) -> Night:
        is_open = tidy(text).lower() in ("no limit", "none", "0")
        rounds = None if is_open else text.strip() or None
        return as_planned(night._replace(last_round=None) if is_open else night, Plan(rounds=rounds), today)

    return begin_night(console.ask_until_right(f"How many rounds? [{usual}]", planned), name, doubts)


def _goes_on(path: Path) -> bool:
    """A night that nobody ended may be last week's."""
    board = quietly(nights.load(path))
    if board.is_over or idle_hours(path) < STALE_HOURS or not console.can_ask():
        return not board.is_over
    return bool(
        yes_or_no(f"The night of {board.night.date} was never ended. Carry on with it?", on_enter=False)
    )
