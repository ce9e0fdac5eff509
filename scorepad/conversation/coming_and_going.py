"""The questions when a player joins a club night, or leaves it."""

from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path

from scorepad.club import rounds
from scorepad.club.members import Members
from scorepad.club.names import Roll
from scorepad.club.night import Board, Night, Pair, pair_name
from scorepad.club.notation import read_entrants
from scorepad.club.saved import nights, quietly, saved_members
from scorepad.club.swaps import gone_home, may_be_swapped_out
from scorepad.conversation.asking import Offer, accepted, decided
from scorepad.conversation.members import members_meant
from scorepad.conversation.night import change_night, report_changes
from scorepad.conversation.sitting import Sitting
from scorepad.doubts import Doubted
from scorepad.errors import Remark
from scorepad.notation.names import AND, read_name
from scorepad.wording import quoted


def join(sitting: Sitting, path: Path, words: Sequence[str], next_round: bool) -> None:
    night, members = nights.load(path), saved_members()
    typed, about_the_words = _newcomers(sitting, words, night, members)
    entrants, about_the_names = _as_members(sitting, typed, night, members)

    def joined(board: Board, later: bool) -> Doubted[Night]:
        night, doubts = rounds.join(board, entrants, later)
        return Doubted(night, about_the_words + about_the_names + doubts)

    _come_or_go(sitting, path, joined, next_round)


def leave(sitting: Sitting, path: Path, words: Sequence[str], next_round: bool) -> None:
    def leavers(board: Board) -> Doubted[list[str]]:
        return rounds.leavers(board.night, words)

    board = quietly(nights.load(path))
    gave_up_seats, unsettled = _who_gave_up_a_seat(sitting, board.night, leavers(board).value)
    if gave_up_seats and (board.is_over or set(gave_up_seats) <= set(board.night.left)):
        saved = change_night(sitting, path, lambda board: Doubted(gone_home(board.night, gave_up_seats)))
        report_changes(sitting, saved)
        return

    def left(board: Board, later: bool) -> Doubted[Night]:
        players, doubts = leavers(board)
        night = rounds.leave(board, players, later)
        return Doubted(gone_home(night, gave_up_seats), doubts + unsettled)

    _come_or_go(sitting, path, left, next_round)


def _who_gave_up_a_seat(sitting: Sitting, night: Night, leavers: Sequence[str]) -> Doubted[list[str]]:
    """A night's file does not say who was swapped out and who was drawn to sit out, so a person must."""
    gave_up_seats: list[str] = []
    doubts = []
    for entrant in dict.fromkeys(map(night.entrant, may_be_swapped_out(night, leavers))):
        paid = f"{pair_name(entrant)} would be paid for sitting out round {len(night.rounds)}."
        if not sitting.can_ask:
            doubts.append(f"{paid} For a seat given up, type that `leave` again at a terminal.")
        elif decided(f"{paid} Score nothing instead, for a seat given up?"):
            gave_up_seats += entrant
    return Doubted(gave_up_seats, tuple(doubts))


def _newcomers(sitting: Sitting, words: Sequence[str], night: Night, members: Members) -> Doubted[list[Pair]]:
    """Who is joining. A terminal is asked whether several words are one name."""
    whole = " ".join(words)
    if night.fixed_pairs and len(AND.findall(whole)) == 1:  # Lou Ray+Gus Orr
        return Doubted(read_entrants([whole]))
    known = [*night.players, *members.names]
    entrants = read_entrants(Roll(known).whole_names_joined(Roll(night.left).as_one_name(words)))
    if not rounds.may_be_one_name(entrants, night):
        return Doubted(entrants)
    doubt = f"{quoted(whole)} was taken as {len(entrants)} players. For one, put it in quotes."
    if not sitting.can_ask:
        return Doubted(entrants, (doubt,))
    name = read_name(whole)
    one: list[Pair] = [(name,)]
    as_one = Offer(f"{name} joins, as one player", one)
    as_typed = Offer(f"{len(entrants)} players join", entrants, [doubt])
    if chosen := accepted([as_one, as_typed]):
        return Doubted(chosen)
    raise Remark("Nothing was changed.")


def _as_members(
    sitting: Sitting, typed: Sequence[Pair], night: Night, members: Members
) -> Doubted[list[Pair]]:
    entrants = [rounds.as_known(entrant, night) for entrant in typed]
    names = list(chain(*entrants))
    meant, doubts = members_meant(sitting, members, names, [night.present + names])
    return Doubted([tuple(meant.get(name, name) for name in entrant) for entrant in entrants], doubts)


def _come_or_go(
    sitting: Sitting, path: Path, change: Callable[[Board, bool], Doubted[Night]], next_round: bool
) -> None:
    """A round that has no slip yet may be being played, so a terminal is asked before it is drawn again."""
    board = quietly(nights.load(path))
    may_be_redrawn = board.night.rounds and not (next_round or board.has_begun(board.night.rounds[-1]))
    if may_be_redrawn and sitting.can_ask:
        change(board, True)  # a refusal comes before the question
        next_round = decided(f"Has play begun in round {len(board.night.rounds)}?", on_enter=True)
    report_changes(sitting, change_night(sitting, path, lambda board: change(board, next_round)))
