"""What every command has: examples, help that fits the terminal, and a way to be run at a prompt."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import Any

import click

from scorepad.messages import Misuse, ScorepadError
from scorepad.report.layout import page_width
from scorepad.sitting import Commands, Sitting


class Command(click.Command):
    def get_help(self, ctx: click.Context) -> str:
        formatter = _Formatter(width=min(page_width(), 80) - 2)
        self.format_help(ctx, formatter)
        return formatter.getvalue().rstrip("\n")


class _Formatter(click.HelpFormatter):
    def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2) -> None:
        """On a narrow page, a long option's meaning goes below it."""
        super().write_dl(rows, col_max if self.width >= 60 else 9, col_spacing)


def command(
    *lines: str, name: str | None = None, kind: type[Command] = Command, **settings: Any
) -> Callable[[Callable[..., Any]], Command]:
    """Declare a command, with these examples at the foot of its help. Its first argument is the Sitting."""
    declare = click.command(name, kind, epilog=examples(*lines), context_settings=settings)
    return lambda function: declare(click.pass_obj(function))


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  scorepad {line}" for line in lines)


def as_a_refusal(error: click.UsageError, sitting: Sitting | None) -> ScorepadError:
    """From the shell it is a Misuse. At a prompt it is refused as any other line would be."""
    fault = error.format_message()
    if "extra argument" in fault:
        fault += "\nA value with spaces needs quotes round it."
    if sitting and sitting.is_a_prompt and error.ctx:
        return ScorepadError(f"{fault}\n`help {error.ctx.info_name}` shows how it is used.")
    used = error.ctx.command_path if error.ctx else "scorepad"
    return Misuse(f"{fault}\n`{used} --help` shows how it is used.")


def for_a_prompt(names: Collection[str], load: Callable[[str], click.Command]) -> Commands:
    root = click.get_current_context().find_root()

    def run(sitting: Sitting, name: str, arguments: list[str]) -> None:
        command = load(name)
        try:
            with (
                suppress(click.exceptions.Exit),
                command.make_context(name, arguments, parent=root, obj=sitting) as context,
            ):
                command.invoke(context)
        except click.UsageError as error:
            raise as_a_refusal(error, sitting) from None
        except Misuse as error:  # it is a line that is wrong, and not the command line of the prompt
            raise ScorepadError(str(error)) from None

    return Commands(names, run)
