"""`play`: one prompt that stays open all game."""

import os
import shlex
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from scorepad.cli import choosing, console, options, starting
from scorepad.cli.choosing import Prompt
from scorepad.cli.recording import record, report
from scorepad.entry import deals
from scorepad.entry.answers import ANSWER_HELP
from scorepad.entry.games import Seating
from scorepad.entry.questions import Answers, Question
from scorepad.entry.text import reads, tidy
from scorepad.errors import ScorepadError
from scorepad.report.changes import entered_lines
from scorepad.report.layout import bold, dim
from scorepad.report.pad import pad_lines, progress_lines
from scorepad.report.words import dealer_deals
from scorepad.rules.game import Standings
from scorepad.storage import games
from scorepad.wording import nearest, quoted

_COMMANDS_HELP = """
Any command works here too: standings, edit 2 --bid 310, edit 2 -m Bob=80,
adjust Bob=-50, meld ATKQJh, rules. `help edit` explains one."""


@click.command(epilog=console.examples("play", "play Ann Bob Cal Dee --sheet simplified"))
@options.seating
@options.game()
def play(game: str | None, **typed: Any) -> None:
    """Keep a whole game at one prompt.

    It asks for each deal's bid, meld and tricks, and saves every answer. Alone it carries on with
    the current game; with names or rules, as for `new`, it starts another. Type `help` at any
    question.
    """
    if choosing.at_the_prompt():
        raise ScorepadError("you are in `play` already. `new` or `resume` changes the game.")
    prompt = click.get_current_context().find_root().obj = Prompt()
    with suppress(console.Quit, KeyboardInterrupt):
        prompt.game = _sit_down(game, Seating(**typed))
        console.say([dim("Every answer is saved. Type help, back, throw or quit at any question.")])
        _keep_asking(prompt)
    if prompt.game:
        console.say(["Saved. `scorepad play` carries on from here."])


def _sit_down(game: str | None, seating: Seating) -> Path:
    path = choosing.chosen_game(game)
    if path is None or not os.path.lexists(path) or seating != Seating():
        return starting.begin(starting.seat(seating, ask=True), starting.named_path(game))
    console.say(pad_lines(games.load(path)))
    console.warn_if_stale(games.idle_hours(path))
    return path


class _Obeyed(Exception):
    """A command was typed in place of an answer, so the game may now be anywhere."""


def _keep_asking(prompt: Prompt) -> None:
    while path := prompt.game:
        now = games.load(path)  # afresh each time: a command or another terminal may have changed it
        try:
            with suppress(_Obeyed):
                (_offer_rematch if now.win else _take_answer)(path, now)
        except ScorepadError as error:
            console.complain_or_stop(error)


def _take_answer(path: Path, now: Standings) -> None:
    if not now.open:
        console.say(["", bold(f"Deal {len(now.rows) + 1}, {dealer_deals(now)}")])
    change = record(path, deals.answer_next, _listen)
    after, number = change.after, len(change.before.rows) + 1
    lines = list(entered_lines(change.before, after, number))
    if after.win:
        lines += ["", *pad_lines(after)]
    elif not after.open:
        lines += progress_lines(after)
    report(change._replace(idle_hours=0), lines, as_json=False, entry=number)  # `play` warns as it starts


def _offer_rematch(_path: Path, now: Standings) -> None:
    line = console.ask("Rematch? (y/n)")
    _obey(line)
    match tidy(line).lower():
        case "y" | "yes" | "rematch":
            starting.begin(starting.seat_again(now, Seating()), None)
        case "n" | "no":
            raise console.Quit
        case _:
            raise ScorepadError(f"the game is over, so {quoted(line)} was not entered. Type y, n or back.")


def _listen(line: str, question: Question, _answers: Answers) -> bool:
    _obey(line)
    guess = line.isalpha() and nearest(line, ["back", "help", "quit", *_commands()], cutoff=0.74)
    if guess and not reads(question.read, line):
        raise ScorepadError(f"{quoted(line)} is neither an answer nor a command.{guess}")
    return False


def _obey(line: str) -> None:
    """If the line is a command, run it and raise _Obeyed."""
    match tidy(line).lower().removeprefix("scorepad ").split():
        case ["help" | "?"]:
            console.say([ANSWER_HELP, _COMMANDS_HELP])
        case ["help", name] if name in _commands():
            _run(name, ["--help"])
        case ["back"]:
            _run("undo", [])
        case [name, *_] if name in _commands():
            _run(name, _arguments(line))
        case _:
            return
    raise _Obeyed


def _scorepad() -> tuple[click.Group, click.Context]:
    root = click.get_current_context().find_root()
    assert isinstance(root.command, click.Group)
    return root.command, root


def _commands() -> list[str]:
    group, root = _scorepad()
    return group.list_commands(root)


def _arguments(line: str) -> list[str]:
    """What follows the command's name, split as a shell would."""
    try:
        words = shlex.split(line)
    except ValueError:
        raise ScorepadError(
            f"a quote is left open in {quoted(line)}. Close it, or put \\ before it."
        ) from None
    return words[2 if words[0].lower() == "scorepad" else 1 :]


def _run(name: str, arguments: list[str]) -> None:
    group, root = _scorepad()
    command = group.get_command(root, name)
    assert command
    try:
        with suppress(click.exceptions.Exit), command.make_context(name, arguments, parent=root) as context:
            command.invoke(context)
    except click.UsageError as error:
        raise ScorepadError(f"{error.format_message()}\n`help {name}` shows how it is used.") from None
