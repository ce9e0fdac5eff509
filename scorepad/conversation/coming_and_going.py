"""The questions when a player joins a club night, or leaves it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from scorepad.club import rounds
from scorepad.club.names import Members
from scorepad.club.night import Board, Night, Pair
from scorepad.club.notation import read_entrants
from scorepad.club.saved import nights, quietly
from scorepad.conversation.asking import Offer, accepted, yes_or_no
from scorepad.conversation.night import change_night, report_changes
from scorepad.conversation.sitting import Sitting
from scorepad.doubts import Doubted
from scorepad.errors import Remark
from scorepad.notation.names import read_name
from scorepad.wording import quoted


def join(sitting: Sitting, path: Path, words: Sequence[str], next_round: bool) -> None:
    entrants, unsettled = _newcomers(sitting, words, nights.load(path))

    def joined(board: Board, later: bool) -> Doubted[Night]:
        night, doubts = rounds.join(board, entrants, later)
        return Doubted(night, unsettled + doubts)

    _come_or_go(sitting, path, joined, next_round)


def leave(sitting: Sitting, path: Path, words: Sequence[str], next_round: bool) -> None:
    def left(board: Board, later: bool) -> Doubted[Night]:
        players, doubts = rounds.leavers(board.night, words, at_the_desk=bool(sitting.night))
        return Doubted(rounds.leave(board, players, later), doubts)

    _come_or_go(sitting, path, left, next_round)


def _newcomers(sitting: Sitting, words: Sequence[str], night: Night) -> Doubted[list[Pair]]:
    """Who is joining. A terminal is asked whether several words are one name."""
    entrants = read_entrants(Members(night.players).whole_names_joined(words))
    if not rounds.may_be_one_name(entrants, night):
        return Doubted(entrants)
    whole = " ".join(words)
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


def _come_or_go(
    sitting: Sitting, path: Path, change: Callable[[Board, bool], Doubted[Night]], next_round: bool
) -> None:
    """A round that has no slip yet may be being played, so a terminal is asked before it is drawn again."""
    board = quietly(nights.load(path))
    may_be_redrawn = board.night.rounds and not (next_round or board.has_begun(board.night.rounds[-1]))
    if may_be_redrawn and sitting.can_ask:
        change(board, True)  # a refusal comes before the question
        answer = yes_or_no(f"Has play begun in round {len(board.night.rounds)}?", on_enter=True)
        if answer is None:
            raise Remark("Nothing was changed.")
        next_round = answer
    report_changes(sitting, change_night(sitting, path, lambda board: change(board, next_round)))
