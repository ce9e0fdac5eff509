"""A prompt that stays open, as `play` and the club's desk do: its loop, and what it remembers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from scorepad.cli import console
from scorepad.errors import Remark, ScorepadError
from scorepad.rules.game import Standings


class Prompt:
    game: Path | None = None  # the game for commands typed here, whatever other terminals make current
    night: Path | None = None  # likewise, at a club's desk
    seen: Standings  # the game as it stood when the question was asked
    warned: str | None = None  # a warning that has been given, and need not be repeated
    one_by_one: bool = False  # partners call their meld each in turn
    sheet_was_chosen: bool = False  # so a bid on another sheet's scale is only a slip of the finger
    big: bool = False  # large totals after each deal


def at_the_prompt() -> Prompt | None:
    context = click.get_current_context(silent=True)
    return context.find_object(Prompt) if context else None


def the_prompt() -> Prompt:
    """The open prompt's state; outside `play`, a blank one that is not kept."""
    return at_the_prompt() or Prompt()


@contextmanager
def open_prompt() -> Iterator[Prompt]:
    """It stays open until the player quits. `club play` opens one inside the desk's."""
    root = click.get_current_context().find_root()
    outer, root.obj = root.obj, Prompt()
    try:
        with suppress(console.Quit, KeyboardInterrupt):
            yield root.obj
    finally:
        root.obj = outer


def keep_asking(next_step: Callable[[], Callable[[], None]]) -> None:
    """The loop of every prompt. After a refusal a person is asked again, and a pipe stops.

    `next_step` reads the file afresh. If that fails there is nothing to ask about, so the prompt ends.
    """
    while True:
        step = next_step()
        try:
            step()
        except Remark as remark:
            console.say([str(remark)])

        except ScorepadError as error:
            console.complain_or_stop(error)
