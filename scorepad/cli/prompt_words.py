"""The words that can be typed in place of an answer. Each is declared here, and nowhere else."""

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

import click

from scorepad.cli import console
from scorepad.cli.command import usage_fault
from scorepad.cli.commands import COMMANDS, load_command
from scorepad.cli.open_prompt import the_prompt
from scorepad.cli.outcome import report
from scorepad.entry import deals
from scorepad.entry.questions import Overtaken, Question
from scorepad.errors import Remark, ScorepadError
from scorepad.notation.meld_words import plain_words
from scorepad.notation.text import tidy
from scorepad.report.words import does
from scorepad.rules.game import Game, Standings
from scorepad.rules.table import Table, folded
from scorepad.storage.games import games
from scorepad.wording import nearest, quoted


class Turn(NamedTuple):
    """How to show help and to take back an answer, as supplied by the code that asks the question."""

    help: Callable[[], Iterable[str]]
    take_back: Callable[[], None]


class Word(NamedTuple):
    """A word that can be typed in place of an answer. No field has a default, so none can be forgotten."""

    spellings: tuple[str, ...]  # one that ends in " N" may be followed by more, as a command is
    help: str  # its line under `help`; empty if it needs none of its own
    yields: bool  # if true, it works only in `play`, and a player or a meld so named comes first
    does: Callable[[Turn, str], None]  # given the line as it was typed


def _quit(_turn: Turn, _line: str) -> None:
    raise console.Quit


def _standings(_turn: Turn, line: str) -> None:
    run_command("standings", load_command("standings"), _arguments(line))


def _big(_turn: Turn, _line: str) -> None:
    prompt = the_prompt()
    prompt.big = not prompt.big
    console.say(totals_lines(prompt.seen))


def _each(_turn: Turn, _line: str) -> None:
    prompt = the_prompt()
    if not prompt.seen.table.sheet.has_partners:
        raise Remark("At this table everyone's meld is their own already.")
    prompt.one_by_one = not prompt.one_by_one
    how = "player by player" if prompt.one_by_one else "for both partners together"
    console.say([f"Meld is now asked {how}, until you type each again."])


def _misdeal(_turn: Turn, _line: str) -> None:
    prompt = the_prompt()

    def dropped(now: Standings) -> Game:
        if now.game != prompt.seen.game:
            raise Overtaken
        return deals.misdeal(now)

    assert prompt.game
    change = games.change(prompt.game, dropped)
    done = "`back` restores the deal."
    if change.after is change.before:
        done = "Nothing was entered, so nothing changed."
    report(change, [f"{does(change.after.dealer, change.after.table, 'deal')} again. {done}"], as_json=False)


WORDS = (
    Word(("back",), "back    take back the last answer", False, lambda turn, _: turn.take_back()),
    Word(("help", "?"), "", False, lambda turn, _: console.say(turn.help())),
    Word(console.QUIT, "quit    leave", False, _quit),
    Word(("why N",), "why 2   show its arithmetic", True, _standings),
    Word(("score N",), "score   show the pad", True, _standings),
    Word(("each",), "each    meld player by player, or not", True, _each),
    Word(("big",), "big     large totals, on or off", True, _big),
    Word(("misdeal", "redeal"), "", True, _misdeal),
)
# These commands can also be answers (a suit, or the start of a name), and then the answer wins.
_YIELDING_COMMANDS = ("club", "seat")


def help_lines(table: Table, yielding: bool) -> list[str]:
    words = [word for word in WORDS if word.does is not _each or table.sheet.has_partners]
    return [word.help for word in words if word.help and word.yields == yielding]


def word_in(line: str) -> Word | None:
    typed = _plain(line)
    for word in WORDS:
        if " ".join(typed) in word.spellings or (typed and f"{typed[0]} N" in word.spellings):
            return word
    return None


def takes_a_way_out(line: str, turn: Turn) -> bool:
    """Act on `back`, `help` or `quit`, which work at every question. Says whether the line was one."""
    word = word_in(line)
    if word is None or word.yields:
        return False
    word.does(turn, line)
    return True


def obeys(line: str, turn: Turn) -> bool:
    """Act on a word or a command. Says whether the line was one."""
    match word_in(line), _plain(line):
        case Word() as word, _:
            word.does(turn, line)
        case None, ["help", name] if name in COMMANDS:
            run_command(name, load_command(name), ["--help"])
        case None, [name, *_] if name in COMMANDS:
            run_command(name, load_command(name), _arguments(line))
        case _:
            return False
    return True


def is_an_answer(line: str, question: Question | None, table: Table) -> bool:
    """Whether a line that starts like a word or a command is meant for the question."""
    words = folded(tidy(line)).split()
    answers = question is not None and question.is_answered_by(line)
    for name in (folded(player).split() for player in table.players):
        if words[: len(name)] == name and len(words) > 1:
            # A line that no command could be is an answer, even if mistyped: "New York 32o", "Hand 9o".
            return answers or len(name) > 1 or (len(words) == 2 and words[1][0].isdigit())
    if not (answers and words):
        return False
    if word := word_in(line):
        return word.yields
    house_melds = [plain_words(meld.name).split()[0] for meld in table.sheet.house_melds]
    return words[0] in (*_YIELDING_COMMANDS, *house_melds)


def misspelt(line: str) -> ScorepadError | None:
    """A better refusal for one word that is nearly a command."""
    known = [*(word.spellings[0].split()[0] for word in WORDS), *COMMANDS]
    if line.isalpha() and (guess := nearest(line, known, cutoff=0.74)):
        return ScorepadError(f"{quoted(line)} is neither an answer nor a command.{guess}")
    return None


def _plain(line: str) -> list[str]:
    return tidy(line).lower().removeprefix("scorepad ").split()


def split_command(line: str, quotes: str = "'\"") -> list[str]:
    """Split a line into words as this system's shell would. On Windows a backslash is no escape."""
    import shlex  # only a prompt pays for it

    splitter = shlex.shlex(line, posix=True)
    splitter.whitespace_split, splitter.commenters, splitter.quotes = True, "", quotes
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


def run_command(name: str, command: click.Command, arguments: list[str]) -> None:
    root = click.get_current_context().find_root()

    try:
        with suppress(click.exceptions.Exit), command.make_context(name, arguments, parent=root) as context:
            command.invoke(context)
    except console.Quit:
        console.say([f"That `{name}` was left unfinished, so was not entered."])
        raise
    except click.UsageError as error:
        raise ScorepadError(f"{usage_fault(error)}\n`help {name}` shows how it is used.") from None


def totals_lines(now: Standings) -> Iterable[str]:
    """The totals as `play` shows them after each deal."""
    from scorepad.report.big import big_totals  # imported here, so that `hand` need not load them
    from scorepad.report.pad import progress_lines

    return big_totals(now) if the_prompt().big else progress_lines(now)
