"""Saving a game or a night: try the change, settle its doubts, and then make it under the lock."""

import datetime
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from scorepad.doubts import Doubted
from scorepad.messages import date_in_words, harmless
from scorepad.storage.files import idle_hours, last_played
from scorepad.storage.keeper import Keeper, Saved
from scorepad.terminal import console
from scorepad.terminal.asking import KEEP_IT, Asker

Entered = TypeVar("Entered")
Replayed = TypeVar("Replayed")
STALE_HOURS = 12


def save(
    asker: Asker,
    keeper: Keeper[Entered, Replayed],
    path: Path,
    change: Callable[[Replayed], Doubted[Entered]],
    question: str = KEEP_IT,
) -> Saved[Replayed]:
    settle_any_loss(asker, keeper, path)
    asker.settle(change(keeper.load(path)).doubts, question)

    def once_settled(now: Replayed) -> Entered:
        entered, doubts = change(now)
        asker.check_settled([*keeper.losses(path), *doubts])
        return entered

    saved = keeper.change(path, once_settled)
    asker.start_afresh()
    return saved


def settle_any_loss(asker: Asker, keeper: Keeper[Any, Any], path: Path) -> None:
    """An older copy may have been put back, so a person is offered the fuller one."""
    losses = keeper.losses(path)
    if losses and asker.settle(losses, "Carry on without that?", "Go back to the fuller one?"):
        console.say(keeper.restore(path).notes)


def warn_of_any_loss(keeper: Keeper[Any, Any], path: Path) -> Path:
    """For a file that is only read."""
    for loss in keeper.losses(path):
        console.warn(loss)
    return path


def staleness(noun: str, path: Path) -> list[str]:
    """The doubt about a game or a night that was left long enough to be another day's."""
    if not path.exists() or idle_hours(path) < STALE_HOURS:
        return []
    day = date_in_words(datetime.date.fromtimestamp(last_played(path)))
    return [f"the {noun} {harmless(path.stem)} was last played on {day}, over {STALE_HOURS} hours ago."]
