"""The `scorepad` command, and the one place where errors become messages."""

from typing import Any

import click

from scorepad import __version__
from scorepad.cli import coaching, console, corrections, games, options, scoring, sheets
from scorepad.cli.meld import meld
from scorepad.cli.play import play
from scorepad.errors import ScorepadError

SECTIONS: dict[str, list[click.Command]] = {
    "Keeping score": [play, meld, scoring.hand, scoring.standings, games.new, scoring.bid],
    "Putting it right": [corrections.undo, corrections.redo, corrections.edit, scoring.adjust],
    "Rules and advice": [sheets.rules, sheets.sheets, coaching.trick, coaching.hint],
    "Saved games": [games.list_games, games.resume, games.stats, games.export],
}

_HOW_TO_START = """\
scorepad keeps score at pinochle, and counts meld.

  scorepad play                         keep a whole game at one prompt
  scorepad meld ATKQJh KQs              count a hand

Or a command at a time:

  scorepad new Ann Bob Cal Dee          start a game; Ann partners Cal
  scorepad hand Ann 320 h 210 60 160    the bid, each side's meld, the tricks
  scorepad standings                    see the score pad

`scorepad --help` lists every command, and `man scorepad` is the manual."""


class Scorepad(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        room = max(map(len, self.commands))
        for title, commands in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl(
                    [(f"{command.name:{room}}", command.get_short_help_str(66)) for command in commands]
                )

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (ScorepadError, OSError) as error:
            console.complain(error)
        except console.Quit:
            console.complain("stopped at a question, so nothing was entered.")
        raise click.exceptions.Exit(1)


@click.group(
    "scorepad",
    cls=Scorepad,
    commands=[command for commands in SECTIONS.values() for command in commands],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=options.examples("play Ann Bob Cal Dee", "meld --trump hearts ATKQJh KQs", "hand --help"),
)
@click.version_option(__version__, message="scorepad %(version)s")
@click.pass_context
def scorepad(context: click.Context) -> None:
    """Keep score at pinochle, and count meld."""
    if context.invoked_subcommand is None:
        console.say([_HOW_TO_START])


def main() -> None:
    console.prepare()
    scorepad(prog_name="scorepad", windows_expand_args=False)
