"""Keeping one member to one name: agreeing a list, asking about a look-alike, and mending a name."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from pathlib import Path

from scorepad.club import renaming
from scorepad.club.desk.tonight import change_night, night_meant, night_to_change, report_changes
from scorepad.club.importing.roster import Changes, changes_in
from scorepad.club.members import Members, looks_like
from scorepad.club.names import matching, plain
from scorepad.club.night import Board, Night
from scorepad.club.saved import nights, nights_with, saved_members
from scorepad.doubts import Doubted
from scorepad.errors import Declined, Remark, ScorepadError
from scorepad.sitting import Sitting
from scorepad.terminal import console
from scorepad.terminal.asking import Asker, read_yes_or_no
from scorepad.terminal.saving import save
from scorepad.wording import counted, listed, quoted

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
        (old, new), doubts = renaming.read_rename(members, words)
        to_mend = _nights_to_mend(sitting, old, new, tonight=None)
        if to_mend:
            doubt = f"{old} is only on {_dates(to_mend.values())}, where `undo` will not take a change back."
            sitting.asker.settle([*doubts, doubt], f"Make that {new} there?")
            _mend(sitting, to_mend, old, new)
        return
    path = night_to_change(sitting, name)
    old, new = renaming.read_rename(nights.load(path).players, words).value
    report_changes(sitting, change_night(sitting, path, partial(_renamed, words)))
    if to_mend := _nights_to_mend(sitting, old, new, tonight=path):
        sitting.say([f"{old} is still on {_dates(to_mend.values())}."])
        if sitting.asker.agrees(f"Make that {new} there? `undo` will not take it back.", on_enter=False):
            _mend(sitting, to_mend, old, new)


def _renamed(words: Sequence[str], board: Board) -> Doubted[Night]:
    (old, new), doubts = renaming.read_rename(board.night.players, words)
    return Doubted(renaming.rename(board.night, {old: new}), doubts)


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
    with_both = {path: night for path, night in others.items() if renaming.has_both(night, old, new)}
    if with_both:
        sitting.say([f"{old} and {new} are both on {_dates(with_both.values())}, and stay two there."])
    return {path: night for path, night in others.items() if path not in with_both and old != new}


def _mend(sitting: Sitting, to_mend: dict[Path, Night], old: str, new: str) -> None:
    """If it stops half-way, it says how far it got."""
    done: list[Night] = []
    sitting.note_what_stands("the change to other nights")
    try:
        for path, night in to_mend.items():
            saved = save(
                sitting.asker, nights, path, lambda night: Doubted(renaming.respelt(night, old, new))
            )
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
