"""The `scorepad` command, and the one place where errors become messages."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from scorepad import __version__
from scorepad.cli.command import Command, as_a_refusal, examples
from scorepad.cli.commands import COMMANDS, SECTIONS, load_command
from scorepad.messages import Declined, Misuse, Remark, ScorepadError, nearest, quoted
from scorepad.sitting import Sitting
from scorepad.terminal import console
from scorepad.terminal.asking import Asker, Keyboard, Quit
from scorepad.terminal.console import stop_printing

_HOW_TO_START = """\
scorepad keeps score at pinochle, and counts meld.

  scorepad play                          keep score; it asks for all it needs
  scorepad meld run and a pinochle       count a hand
  scorepad club desk                     run a club night of many tables

Or a command at a time:

  scorepad new Ann Bob Cal Dee           start a game; Ann partners Cal
  scorepad meld Ann ATKQJh KQs           record each player's hand
  scorepad hand 160                      give the bidders' trick points
  scorepad standings                     see the score pad

`scorepad --help` lists every command, and `scorepad hand --help` explains one."""


class Scorepad(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return load_command(cmd_name) if cmd_name in COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            ctx.fail(f"No such command {quoted(args[0])}.{nearest(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        room = max(map(len, COMMANDS))
        for title, commands in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(room), summary) for name, (_, summary) in commands.items()])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.obj = ctx.obj or Sitting(Asker(Keyboard()))
        with _errors_as_messages(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _errors_as_messages(ctx):
            return super().invoke(ctx)


@contextmanager
def _errors_as_messages(context: click.Context) -> Iterator[None]:
    try:
        yield
    except click.UsageError as error:
        console.complain(as_a_refusal(error, None))
        raise click.exceptions.Exit(2) from None
    except (ScorepadError, OSError) as error:
        if isinstance(error, OSError) and error.errno in console.CLOSED_PIPE and not error.filename:
            stop_printing(sys.stdout)  # whoever was reading the help has stopped
            raise click.exceptions.Exit(0) from None
        context.obj.asker.give_up(error)
        raise click.exceptions.Exit(2 if isinstance(error, Misuse) else 1) from None
    except Remark as remark:
        console.say([str(remark)])
        raise click.exceptions.Exit(1 if isinstance(remark, Declined) else 0) from None
    except Quit:
        console.complain("stopped at a question, so nothing was entered.")
        raise click.exceptions.Exit(1) from None


@click.group(
    "scorepad",
    cls=Scorepad,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=examples("play Ann Bob Cal Dee", "meld --trump hearts ATKQJh KQs", "hand --help"),
)
@click.version_option(__version__, prog_name="scorepad", message="%(prog)s %(version)s")
@click.pass_context
def scorepad(context: click.Context) -> None:
    """Keep score at pinochle, and count meld."""
    if sys.platform == "win32" and not os.environ.get("SCOREPAD_HOME"):
        from scorepad.storage.old_home import leave_app_data  # no other system has a use for it

        if news := leave_app_data():
            console.aside(news)
    if context.invoked_subcommand is None:
        from scorepad.play.choosing import current_game_lines  # --help has no use for it

        console.say([_HOW_TO_START, *current_game_lines(context.obj)])
