"""What is remembered while a command runs or a prompt stays open. It is handed to whoever needs it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from scorepad.messages import harmless
from scorepad.terminal import console
from scorepad.terminal.asking import Asker, Quit

if TYPE_CHECKING:  # --help has no use for these
    from pathlib import Path

    from scorepad.club.night import Night
    from scorepad.storage.keeper import Saved


class Commands(NamedTuple):
    """The commands that can be typed at a prompt, and the way to run one with its arguments."""

    names: Collection[str]
    run: Callable[["Sitting", str, list[str]], None]


class Sitting:
    """One command from the shell, or one open prompt together with all the commands typed at it."""

    def __init__(self, asker: Asker, commands: Commands | None = None, night: "Path | None" = None) -> None:
        self.asker = asker
        self.commands = commands  # only a prompt has any
        self.game: Path | None = None  # in `play`, the game being kept, whatever other terminals make current
        self.night = night  # likewise, at a club's desk
        self.done_here: list[Saved[Night] | str] = []  # what `back` would meet at the desk, the latest last
        self.seating_shown: object = None  # the round as the desk last showed it
        self.one_by_one = False  # partners call their meld each in turn
        self.sheet_was_chosen = False  # the table picked its rules, so an odd first bid suggests no others
        self.we: set[str] = set()  # the players of the side that "we" means, once that has been asked
        self.big = False  # the totals are shown in large figures

    @property
    def is_a_prompt(self) -> bool:
        return self.commands is not None

    def note_what_stands(self, what: str) -> None:
        """Remember something that `back` cannot take back, so that it takes nothing else by mistake."""
        self.done_here.append(what)

    def run(self, command: str, arguments: list[str]) -> None:
        """Run a command that was typed at this prompt. Its --json and --yes hold for it alone."""
        assert self.commands, "only a prompt runs commands"
        said_yes = self.asker.says_yes
        try:
            self.commands.run(self, command, arguments)
        except Quit:
            console.say([f"That `{command}` was left unfinished, so was not entered."])
            raise
        finally:
            self.asker.as_json = False
            self.asker.says_yes = said_yes

    def show(self, document: Callable[[], object], lines: Iterable[str], notes: Sequence[str] = ()) -> None:
        """Print the JSON or else the lines. The notes are told either way."""
        if self.asker.as_json:
            import json  # other commands start faster without it

            console.write(json.dumps(document(), indent=2) + "\n")
            for note in notes:
                console.aside(harmless(note))
        else:
            console.say([*lines, *map(harmless, notes)])

    def say(self, lines: Iterable[str]) -> None:
        """Print lines that have no place in JSON."""
        if not self.asker.as_json:
            console.say(lines)
