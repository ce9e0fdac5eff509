"""Keeping one member to one name: asking about a look-alike, and mending a name on every night."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from pathlib import Path

from scorepad.club import renaming
from scorepad.club.members import Members
from scorepad.club.names import matching, plain
from scorepad.club.night import Board, Night
from scorepad.club.saved import nights, nights_with, saved_members
from scorepad.conversation import console
from scorepad.conversation.asking import confirm, decided, yes_or_no
from scorepad.conversation.night import change_night, needed_night, night_meant, report_changes
from scorepad.conversation.sitting import Sitting
from scorepad.doubts import Doubted
from scorepad.wording import counted, listed, quoted

_MOST_OFFERED = 5


def members_meant(
    sitting: Sitting, members: Members, names: Iterable[str], lists: Iterable[Iterable[str]]
) -> Doubted[dict[str, str]]:
    """The member that each new name stands for, if a person says so. Anywhere else it is only a doubt.

    `lists` has the players of each night. Two names that are on one night are two people.
    """
    nights_of: dict[str, set[int]] = defaultdict(set)
    for number, players in enumerate(lists):
        for player in players:
            nights_of[plain(player)].add(number)
    meant: dict[str, str] = {}
    doubts = []
    for name in names:
        own = nights_of[plain(name)]
        elsewhere = [member for member in members.like(name) if not own & nights_of[plain(member)]]
        alike = elsewhere[:_MOST_OFFERED]
        if sitting.can_ask and (member := _agreed_member(name, alike)):
            meant[name] = member
            nights_of[plain(member)] |= own
            continue
        members.add(name)
        if alike and not sitting.can_ask:
            doubts.append(
                f"{quoted(name)} is a new member, beside {listed(alike, 'and')}. "
                "If that is one person, `scorepad club rename` mends it."
            )
    return Doubted(meant, tuple(doubts))


def _agreed_member(name: str, alike: Sequence[str]) -> str | None:
    for member in alike:
        if decided(f"{quoted(name)} has not played before. Is that {member}?"):
            return member
    return None


def rename(sitting: Sitting, name: str | None, words: Sequence[str]) -> None:
    """Mend a name tonight. A terminal is offered the other nights that have it too."""
    if sitting.can_ask and (members := _among_the_absent(sitting, name, words)):
        (old, new), doubts = renaming.read_rename(members, words)
        if doubts:
            confirm(f"Rename {old}?", doubts)
        _offer_the_others(sitting, nights_with(old, console.warn), old, new)
        return
    path = needed_night(sitting, name)
    old, new = renaming.read_rename(nights.load(path).players, words).value
    report_changes(sitting, change_night(sitting, path, partial(_renamed, words)))
    others = {other: night for other, night in nights_with(old, console.warn).items() if other != path}
    if sitting.can_ask:
        _offer_the_others(sitting, others, old, new)
    elif others and plain(old) != plain(new):
        console.warn(f"{old} is still the name on {_dates(others.values())}. --night mends another night.")


def _renamed(words: Sequence[str], board: Board) -> Doubted[Night]:
    (old, new), doubts = renaming.read_rename(board.night.players, words)
    return Doubted(renaming.rename(board.night, {old: new}), doubts)


def _among_the_absent(sitting: Sitting, name: str | None, words: Sequence[str]) -> list[str]:
    """The members to look among, if the old name is not one of tonight's."""
    tonight: Sequence[str] = ()
    if night_meant(sitting, name):
        tonight = nights.load(needed_night(sitting, name)).players
    old = " ".join(words).partition("=")[0]
    members = saved_members()
    is_just_a_members = old in members and plain(old) not in map(plain, tonight)
    if is_just_a_members or not matching(old, tonight):
        return members.names
    return []


def _offer_the_others(sitting: Sitting, others: dict[Path, Night], old: str, new: str) -> None:
    with_both = {path: night for path, night in others.items() if renaming.has_both(night, old, new)}
    if with_both:
        console.say([f"{old} and {new} are both on {_dates(with_both.values())}, and stay two there."])
    to_mend = {path: night for path, night in others.items() if path not in with_both}
    if not to_mend or old == new:
        return
    console.say([f"{old} is on {_dates(to_mend.values())}."])
    if yes_or_no(f"Make that {new} there? `undo` will not take it back.", on_enter=False):
        for path in to_mend:
            for warning in nights.change(path, partial(renaming.respelt, old=old, new=new)).warnings:
                console.warn(warning)
        sitting.note_what_stands("the change to other nights")
        console.say([f"{old} is now {new} on {counted(len(to_mend), 'other night')}."])


def _dates(some: Collection[Night]) -> str:
    which = "the night" if len(some) == 1 else "the nights"
    return f"{which} of {listed((night.date for night in some), 'and')}"
