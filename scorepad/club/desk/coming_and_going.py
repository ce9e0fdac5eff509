"""The questions when a player joins a club night, or leaves it."""

from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path

from scorepad.club import rounds
from scorepad.club.desk.members import members_meant
from scorepad.club.desk.tonight import change_night, report_changes
from scorepad.club.members import Members
from scorepad.club.names import Roll
from scorepad.club.night import Board, Night, Pair, pair_name
from scorepad.club.notation import read_entrants
from scorepad.club.saved import new_members_lines, nights, quietly, saved_members
from scorepad.club.swaps import gone_home, may_be_swapped_out
from scorepad.doubts import Doubted
from scorepad.notation.names import AND, read_name
from scorepad.sitting import Sitting
from scorepad.storage.keeper import Saved
from scorepad.terminal.asking import Asker
from scorepad.wording import quoted


def join(sitting: Sitting, path: Path, words: Sequence[str], next_round: bool) -> None:
    night, members = nights.load(path), saved_members()
    typed = _newcomers(sitting.asker, words, night, members)
    entrants = _as_members(sitting.asker, typed, night, members)
    newcomers = new_members_lines(chain(*entrants))
    saved = _come_or_go(
        sitting, path, lambda board, later: rounds.join(board, entrants, later), next_round, is_doubtful=True
    )
    report_changes(sitting, saved, *newcomers)


def leave(sitting: Sitting, path: Path, words: Sequence[str], next_round: bool) -> None:
    def leavers(board: Board) -> Doubted[list[str]]:
        return rounds.leavers(board.night, words)

    board = quietly(nights.load(path))
    gave_up_seats = _who_gave_up_a_seat(sitting.asker, board.night, leavers(board).value)
    if gave_up_seats and (board.is_over or set(gave_up_seats) <= set(board.night.left)):
        saved = change_night(sitting, path, lambda board: Doubted(gone_home(board.night, gave_up_seats)))
        report_changes(sitting, saved)
        return

    def left(board: Board, later: bool) -> Doubted[Night]:
        players, doubts = leavers(board)
        night = rounds.leave(board, players, later)
        return Doubted(gone_home(night, gave_up_seats), doubts)

    report_changes(sitting, _come_or_go(sitting, path, left, next_round, is_doubtful=False))


def _who_gave_up_a_seat(asker: Asker, night: Night, leavers: Sequence[str]) -> list[str]:
    """A night's file does not say who was swapped out and who was drawn to sit out, so a person must."""
    gave_up_seats: list[str] = []
    for entrant in dict.fromkeys(map(night.entrant, may_be_swapped_out(night, leavers))):
        paid = f"{pair_name(entrant)} would be paid for sitting out round {len(night.rounds)}."
        doubt = f"{paid} For a seat given up, type that `leave` at a terminal."
        if asker.clear_up(doubt, f"{paid} Score nothing instead, for a seat given up?"):
            gave_up_seats += entrant
    return gave_up_seats


def _newcomers(asker: Asker, words: Sequence[str], night: Night, members: Members) -> list[Pair]:
    """Who is joining. Several words may be one name."""
    whole = " ".join(words)
    if night.fixed_pairs and len(AND.findall(whole)) == 1:  # Lou Ray+Gus Orr
        return read_entrants([whole])
    known = [*night.players, *members.names]
    entrants = read_entrants(Roll(known).whole_names_joined(Roll(night.left).as_one_name(words)))
    doubt = f"{quoted(whole)} was taken as {len(entrants)} players. For one, put it in quotes."
    if rounds.may_be_one_name(entrants, night) and asker.clear_up(doubt, f"Is {quoted(whole)} one player?"):
        return [(read_name(whole),)]
    return entrants


def _as_members(asker: Asker, typed: Sequence[Pair], night: Night, members: Members) -> list[Pair]:
    entrants = [rounds.as_known(entrant, night) for entrant in typed]
    names = list(chain(*entrants))
    meant = members_meant(asker, members, names, [night.present + names])
    return [tuple(meant.get(name, name) for name in entrant) for entrant in entrants]


def _come_or_go(
    sitting: Sitting,
    path: Path,
    change: Callable[[Board, bool], Doubted[Night]],
    next_round: bool,
    is_doubtful: bool,
) -> Saved[Night]:
    """A round that has no slip yet may be being played, so a person is asked before it is drawn again.

    Where nobody can be asked, that is a doubt for a newcomer. One who leaves has a seat that must be filled.
    """
    board = quietly(nights.load(path))
    may_be_redrawn = board.night.rounds and not (next_round or board.has_begun(board.night.rounds[-1]))
    if may_be_redrawn:
        change(board, True)  # a refusal comes before the question
        number, doubt = len(board.night.rounds), ""
        if is_doubtful and board.night.draws:
            doubt = f"round {number} would be drawn again. If play has begun, add --next-round."
        next_round = sitting.asker.clear_up(doubt, f"Has play begun in round {number}?", on_enter=True)
    return change_night(sitting, path, lambda board: change(board, next_round))
