"""`play`: one prompt that stays open all game."""

import os
import shlex
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from scorepad.cli import choosing, console, options, starting
from scorepad.cli.recording import record, report, warn_if_stale
from scorepad.entry import deals
from scorepad.entry.questions import Question, next_question
from scorepad.entry.slip import Slip
from scorepad.entry.text import tidy
from scorepad.errors import ScorepadError, quoted
from scorepad.report.changes import entered_lines
from scorepad.report.layout import bold, dim
from scorepad.report.pad import pad_lines, progress_lines
from scorepad.report.words import dealer_deals
from scorepad.rules.deal import Result
from scorepad.rules.game import Standings
from scorepad.storage import games

_HELP = """\
Bid      who, how much, and trump if you like: a320h, Ann 320 hearts, a320
         or every call of the auction: 250 260 pass pass pass
Meld     a figure or a sum: 190, 150+40, run+aces+dix; or cards: ATKQJh KQs
         with / between partners: ATKQJh / 40
Tricks   points: 160; another side's: b90; a pile: 5A 4T 3K last
         none for no trick; empty for tricks without points

back     take back the last answer      throw    the bidders throw in
help     show this                      quit     leave; all is saved

Any command works here too: standings, edit 2 --bid 310, hand --no-marriage,
adjust Bob=-50, meld ATKQJh, rules. `help edit` explains one."""


@click.command(epilog=options.examples("play", "play Ann Bob Cal Dee --sheet simplified"))
@options.seating
@options.game()
def play(game: str | None, **typed: Any) -> None:
    """Keep a whole game at one prompt.

    It asks for each deal's bid, meld and tricks, and saves every answer. Alone it carries on with
    the current game; with names or rules, as for `new`, it starts another. Type `help` at any
    question.
    """
    if choosing.prompts_game():
        raise ScorepadError("you are in `play` already. `new` or `resume` changes the game.")
    with suppress(console.Quit, KeyboardInterrupt):
        _sit_down(game, starting.Seating(**typed))
        console.say([dim("Every answer is saved. Type help, back, throw or quit at any question.")])
        _keep_asking()
    if choosing.prompts_game():
        console.say(["Saved. `scorepad play` carries on from here."])


def _sit_down(game: str | None, seating: starting.Seating) -> None:
    path = choosing.chosen_game(game)
    if path and os.path.lexists(path) and seating == starting.Seating():
        console.say(pad_lines(games.load(path)))
        warn_if_stale(games.idle_hours(path))
        choosing.stay_with(path)
    else:
        starting.begin(starting.seat(seating, ask=True), starting.named_path(game))


def _keep_asking() -> None:
    again = False  # after a bad answer
    while path := choosing.prompts_game():
        now = games.load(path)  # afresh each time: a command or another terminal may have changed it
        question = next_question(deals.current_deal(now), now.table) if now.winner is None else None
        if question and not now.open and not again:
            console.say(["", bold(f"Deal {len(now.rows) + 1}, {dealer_deals(now)}")])
        try:
            _obey(console.ask(question.prompt if question else "Rematch? (y/n)"), question, path, now)
            again = False
        except ScorepadError as error:
            console.complain_or_stop(error)
            again = True


def _obey(line: str, question: Question | None, path: Path, now: Standings) -> None:
    match tidy(line).lower().removeprefix("scorepad ").split():
        case ["help" | "?"]:
            console.say([_HELP])
        case ["help", name] if name in _commands():
            _run([name, "--help"])
        case ["back"]:
            _run(["undo"])
        case ["throw"] | ["throw", "in"] | ["throw-in"]:
            _enter(path, Slip(ending=Result.THROWN_IN), [])
        case [name, *_] if name in _commands():
            _run([name, *_arguments(line)])
        case _ if question:
            _enter(path, Slip(), [(question, line)])
        case ["y" | "yes" | "rematch"]:
            starting.begin(starting.rematch(now, starting.Seating()), None)
        case ["n" | "no"]:
            raise console.Quit
        case _:
            raise ScorepadError(
                f"the game is over, so {quoted(line)} was not entered. Answer y or n, or `back`."
            )


def _enter(path: Path, slip: Slip, given: deals.Answers) -> None:
    change = record(path, lambda now, answers: deals.enter(now, slip, [*given, *answers], deals.CONTRACT))
    after, number = change.after, len(change.before.rows) + 1
    lines = list(entered_lines(change.before, after, number))
    if after.winner is not None:
        lines += ["", *pad_lines(after)]
    elif not after.open:
        lines += progress_lines(after)
    report(change._replace(idle_hours=0), lines, as_json=False, entry=number)  # `play` warns as it starts


def _commands() -> dict[str, click.Command]:
    group = click.get_current_context().find_root().command
    assert isinstance(group, click.Group)
    return dict(group.commands)


def _arguments(line: str) -> list[str]:
    """What follows the command's name, split as a shell would."""
    try:
        words = shlex.split(line)
    except ValueError:
        raise ScorepadError(
            f"a quote is left open in {quoted(line)}. Close it, or put \\ before it."
        ) from None
    return words[2 if words[0].lower() == "scorepad" else 1 :]


def _run(words: list[str]) -> None:
    name, *arguments = words
    command, root = _commands()[name], click.get_current_context().find_root()
    try:
        with suppress(click.exceptions.Exit), command.make_context(name, arguments, parent=root) as context:
            command.invoke(context)
    except click.UsageError as error:
        raise ScorepadError(f"{error.format_message()}\n`help {name}` shows how it is used.") from None
