"""What is remembered while a command runs or a prompt stays open. It is handed to whoever needs it."""

import io
import json
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, NamedTuple

from scorepad.conversation import console
from scorepad.errors import ScorepadError

if TYPE_CHECKING:  # --help has no use for these
    from pathlib import Path

    from scorepad.club.night import Night
    from scorepad.storage.keeper import Saved


class Commands(NamedTuple):
    """The commands that can be typed at a prompt, and the way to run one with its arguments."""

    names: Collection[str]
    run: Callable[["Sitting", str, list[str]], None]


class SecondTry(NamedTuple):
    """A command is being run again, with its arguments sorted."""

    refusal: ScorepadError  # of the line as it was typed
    has_unknown_option: bool


class Sitting:
    """One command from the shell, or one open prompt together with all the commands typed at it."""

    def __init__(self, commands: Commands | None = None, night: "Path | None" = None) -> None:
        self.commands = commands  # only a prompt has any
        self.game: Path | None = None  # in `play`, the game being kept, whatever other terminals make current
        self.night = night  # likewise, at a club's desk
        self.done_here: list[Saved[Night] | str] = []  # what `back` would meet at the desk, the latest last
        self.seating_shown: object = None  # the round as the desk last showed it
        self.as_json = False  # the command now running was given --json
        self.second_try: SecondTry | None = None
        self.warned: str | None = None  # a warning that has been given, and need not be repeated
        self.one_by_one = False  # partners call their meld each in turn
        self.sheet_was_chosen = False  # the table picked its rules, so an odd first bid suggests no others
        self.we: set[str] = set()  # the players of the side that "we" means, once that has been asked
        self.big = False  # the totals are shown in large figures

    @property
    def is_a_prompt(self) -> bool:
        return self.commands is not None

    @property
    def can_ask(self) -> bool:
        """Whether a person is there to answer. With --json, standard output has no room for a question."""
        return console.is_a_terminal() and not self.as_json

    def note_what_stands(self, what: str) -> None:
        """Remember something that `back` cannot take back, so that it takes nothing else by mistake."""
        self.done_here.append(what)

    def run(self, command: str, arguments: list[str]) -> None:
        """Run a command that was typed at this prompt."""
        assert self.commands, "only a prompt runs commands"
        try:
            self.commands.run(self, command, arguments)
        except console.Quit:
            console.say([f"That `{command}` was left unfinished, so was not entered."])
            raise
        finally:
            self.as_json = False

    def show(
        self, document: Callable[[], object], lines: Iterable[str], warnings: Iterable[str] = ()
    ) -> None:
        """Print the JSON or the lines, and then the warnings. The one not wanted is never worked out."""
        if self.as_json:
            _print_json(document())
        else:
            console.say(lines)
        for warning in warnings:
            console.warn(warning)


def _print_json(document: object) -> None:

    text = io.StringIO()
    json.dump(document, text, indent=2)  # dumps would hold every piece at once
    console.write(text.getvalue() + "\n")
