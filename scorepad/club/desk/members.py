"""The questions about who is there: a look-alike name, a mended one, a late arrival and a leaver."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from scorepad.club import rounds
from scorepad.club.desk.tonight import change_night, night_meant, night_to_change, report_changes
from scorepad.club.importing.roster import Changes, changes_in
from scorepad.club.names import (
    Members,
    Roll,
    has_both,
    looks_like,
    matching,
    plain,
    read_rename,
    renamed,
    respelt,
)
from scorepad.club.night import Board, Night, Pair, pair_name
from scorepad.club.notation import read_entrants
from scorepad.club.saved import new_members_lines, nights, nights_with, quietly, saved_members
from scorepad.club.slips import gone_home, may_be_swapped_out
from scorepad.doubts import Doubted
from scorepad.messages import Declined, Remark, ScorepadError, counted, listed, quoted
from scorepad.notation.names import AND, read_name
from scorepad.sitting import Sitting
from scorepad.storage.keeper import Saved
from scorepad.terminal import console
from scorepad.terminal.asking import Asker, read_yes_or_no
from scorepad.terminal.saving import save

_MOST_OFFERED = 5


def members_meant(
    asker: Asker, members: Members, names: Iterable[str], lists: Iterable[Iterable[str]]
) -> dict[str, str]:
    """The member that each new name stands for, where a person says so.

    `lists` has the players of each night. Two names that are on one night are two people.
    """
    nights_of: dict[str, set[int]] = defaultdict(set)
    for number, players in enumerate(lists):
        for player in players:
            nights_of[plain(player)].add(number)
    meant: dict[str, str] = {}
    for name in names:
        if name in members:
            continue
        own = nights_of[plain(name)]
        elsewhere = (member for member in members.names if own.isdisjoint(nights_of[plain(member)]))
        alike = sorted(member for member in elsewhere if looks_like(name, member))
        if member := _agreed_member(asker, name, alike[:_MOST_OFFERED]):
            meant[name] = member
            nights_of[plain(member)] |= own
        else:
            members.add(name)
    return meant


def _agreed_member(asker: Asker, name: str, alike: Sequence[str]) -> str | None:
    for member in alike:
        doubt = f"{quoted(name)} would be a new member, beside {member}."
        if asker.clear_up(doubt, f"{quoted(name)} has not played before. Is that {member}?"):
            return member
    return None


def rename(sitting: Sitting, name: str | None, words: Sequence[str]) -> None:
    """Mend a name tonight. A person is offered the other nights that have it too."""
    if members := _among_the_absent(sitting, name, words):
        (old, new), doubts = read_rename(members, words)
        to_mend = _nights_to_mend(sitting, old, new, tonight=None)
        if to_mend:
            doubt = f"{old} is only on {_dates(to_mend.values())}, where `undo` will not take a change back."
            sitting.asker.settle([*doubts, doubt], f"Make that {new} there?")
            _mend(sitting, to_mend, old, new)
        return
    path = night_to_change(sitting, name)
    old, new = read_rename(nights.load(path).players, words).value
    report_changes(sitting, change_night(sitting, path, partial(_with_the_name_mended, words)))
    if to_mend := _nights_to_mend(sitting, old, new, tonight=path):
        sitting.say([f"{old} is still on {_dates(to_mend.values())}."])
        if sitting.asker.agrees(f"Make that {new} there? `undo` will not take it back.", on_enter=False):
            _mend(sitting, to_mend, old, new)


def _with_the_name_mended(words: Sequence[str], board: Board) -> Doubted[Night]:
    (old, new), doubts = read_rename(board.night.players, words)
    return Doubted(renamed(board.night, {old: new}), doubts)


def _among_the_absent(sitting: Sitting, name: str | None, words: Sequence[str]) -> list[str]:
    """The members to look among, if the old name is not one of tonight's."""
    if name is not None:
        return []
    path = night_meant(sitting, None)
    tonight = nights.load(path).players if path else ()
    old = " ".join(words).partition("=")[0]
    members = saved_members()
    is_just_a_members = old in members and plain(old) not in map(plain, tonight)
    if is_just_a_members or (matching(old, members.names) and not matching(old, tonight)):
        return members.names
    return []


def _nights_to_mend(sitting: Sitting, old: str, new: str, tonight: Path | None) -> dict[Path, Night]:
    others = {path: night for path, night in nights_with(old, console.warn).items() if path != tonight}
    with_both = {path: night for path, night in others.items() if has_both(night, old, new)}
    if with_both:
        sitting.say([f"{old} and {new} are both on {_dates(with_both.values())}, and stay two there."])
    return {path: night for path, night in others.items() if path not in with_both and old != new}


def _mend(sitting: Sitting, to_mend: dict[Path, Night], old: str, new: str) -> None:
    """If it stops half-way, it says how far it got."""
    done: list[Night] = []
    sitting.note_what_stands("the change to other nights")
    try:
        for path, night in to_mend.items():
            saved = save(sitting.asker, nights, path, lambda night: Doubted(respelt(night, old, new)))
            done.append(night)
            sitting.say(saved.notes)
    except ScorepadError as error:
        if not done:
            raise
        why = str(error).replace("Nothing was changed. ", "")
        raise ScorepadError(
            f"{why}\n{old} is now {new} on {_dates(done)} only. Type it again for the rest."
        ) from None
    sitting.say([f"{old} is now {new} on {counted(len(done), 'other night')}."])


def _dates(some: Collection[Night]) -> str:
    which = "the night" if len(some) == 1 else "the nights"
    return f"{which} of {listed((night.date for night in some), 'and')}"


def changes_to(asker: Asker, question: str, example: str) -> Changes | None:
    """The changes to a list of names that a person types in place of a yes. None once it is agreed."""

    def read(line: str) -> Changes | bool:
        answer = read_yes_or_no(line) if line.strip() else True
        if answer is not None or line.strip().lower() == "back":
            return bool(answer)
        changes = changes_in(line)
        if changes.before:
            raise Remark(f"{quoted(line)} was not entered. Type y, n, or changes such as {example}.")
        return changes

    answer = asker.says_yes or asker.ask_a_person(f"{question} (Y/n)", read, unasked=True)
    if answer is False:
        raise Declined
    return None if answer is True else answer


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
        if not night.had_a_seat(entrant[0]):  # one who never played is not paid in any case
            doubt = ""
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
