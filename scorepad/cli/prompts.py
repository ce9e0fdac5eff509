"""Giving a prompt its way to run click's commands."""

from collections.abc import Callable, Collection
from contextlib import suppress

import click

from scorepad.cli.command import as_a_refusal
from scorepad.conversation.sitting import Commands, Sitting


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

    return Commands(names, run)
