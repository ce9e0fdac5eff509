"""Commands typed at `play`'s questions: telling one from an answer, and running it."""

import shlex
import sys
from contextlib import suppress

import click

from scorepad.cli import console
from scorepad.cli.commands import COMMANDS, load_command
from scorepad.entry.questions import Question
from scorepad.errors import ScorepadError
from scorepad.notation.text import tidy
from scorepad.report.help import answer_help
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, folded
from scorepad.wording import nearest, quoted

_HELP = """\
edit 2  go through deal 2 again
why 2   show its arithmetic
score   show the pad
big     large totals, on or off
Any command works too: hand --score for
a ruling, adjust for a penalty, rules.
`help adjust` explains one."""

_SHORT_FOR = {"score": "standings", "why": "standings"}
# These came after a table could already answer with them: a suit, or the start of a name.
_YIELDING = ("club", "seat", "score", "why", "big", "misdeal", "redeal")


def is_an_answer(line: str, question: Question | None, table: Table) -> bool:
    """Whether a line that starts like a command is meant for the question."""
    words = folded(tidy(line)).split()
    answers = question is not None and question.is_answered_by(line)
    for name in (folded(player).split() for player in table.players):
        if words[: len(name)] == name and len(words) > 1:
            # Even a faulty one, where only an answer would start so: "New York 32o", "Hand 9o".
            return answers or len(name) > 1 or (len(words) == 2 and words[1][0].isdigit())
    return answers and bool(words) and words[0] in _YIELDING


def run_if_command(line: str, sheet: Sheet) -> bool:
    match tidy(line).lower().removeprefix("scorepad ").split():
        case ["help" | "?"]:
            console.say([answer_help(sheet), _HELP])
        case ["help", name] if name in COMMANDS:
            _run(name, ["--help"])
        case [name, *_] if name in COMMANDS or name in _SHORT_FOR:
            _run(_SHORT_FOR.get(name, name), _arguments(line))
        case _:
            return False
    return True


def refuse_if_misspelt(line: str, question: Question) -> None:
    known = ["back", "help", "quit", "misdeal", *_SHORT_FOR, *COMMANDS]
    if line.isalpha() and not question.is_answered_by(line) and (guess := nearest(line, known, cutoff=0.74)):
        raise ScorepadError(f"{quoted(line)} is neither an answer nor a command.{guess}")


def split_command(line: str) -> list[str]:
    """As this system's shell would: on Windows, a backslash parts folders."""
    splitter = shlex.shlex(line, posix=True)
    splitter.whitespace_split, splitter.commenters = True, ""
    splitter.escape = "" if sys.platform == "win32" else "\\"
    try:
        return list(splitter)
    except ValueError:
        raise ScorepadError(
            f"a quote is left open in {quoted(line)}. Close it, or put double quotes round the word."
        ) from None


def _arguments(line: str) -> list[str]:
    words = split_command(line)
    return words[2 if words[0].lower() == "scorepad" else 1 :]


def _run(name: str, arguments: list[str]) -> None:
    root = click.get_current_context().find_root()
    command = load_command(name)
    try:
        with suppress(click.exceptions.Exit), command.make_context(name, arguments, parent=root) as context:
            command.invoke(context)
    except console.Quit:
        console.say([f"That `{name}` was left unfinished, so was not entered."])
        raise
    except click.UsageError as error:
        raise ScorepadError(f"{error.format_message()}\n`help {name}` shows how it is used.") from None
