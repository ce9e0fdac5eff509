"""What `play` remembers from one question to the next."""

from pathlib import Path

import click

from scorepad.rules.game import Standings


class Prompt:
    game: Path | None = None  # the game for commands typed here, whatever other terminals make current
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
