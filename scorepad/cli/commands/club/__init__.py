"""`club`: a night of many tables, and its season. Its commands are grouped by what they are about."""

import click

from scorepad.cli import options
from scorepad.cli.command import Command, examples
from scorepad.cli.commands.club import evening, season, tables


class _Club(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_Club,
    commands=[*evening.COMMANDS, *tables.COMMANDS, *season.COMMANDS],
    invoke_without_command=True,
    epilog=examples(
        "club desk",
        "club new Ann Bob Cal Dee Eve Fay Gus Hal Ida --rounds 5",
        "club score --table 1 312 280",
        "club",
    ),
)
@options.watch
@options.night_and_json
@click.pass_context
def club(context: click.Context, watch: bool, night: str | None) -> None:
    """Run a club night: the draw, the slips and the ranking.

    `club desk` asks for all it needs. Alone, `club` shows the night as it stands.
    """
    if context.invoked_subcommand is None:
        context.invoke(evening.standings, watch=watch, night=night)
    elif watch or context.obj.asker.as_json or night is not None:
        raise click.UsageError(f"options go after `club {context.invoked_subcommand}`.")
