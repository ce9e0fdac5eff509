"""The options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from scorepad.cli import completion
from scorepad.messages import listed, quoted
from scorepad.sitting import Sitting

F = TypeVar("F", bound=Callable[..., Any])


def single(*names: str, **settings: Any) -> Callable[[F], F]:
    """An option that refuses two different values, of which click would silently keep the last."""
    return click.option(*names, multiple=True, callback=_only_value, **settings)


def together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def _only_value(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> str | None:
    if len(set(values)) > 1 and not context.resilient_parsing:
        raise click.UsageError(
            f"{option.opts[-1]} is given as {listed(map(quoted, values), 'and')}. Keep one."
        )
    return values[0] if values else None


def _print_json(context: click.Context, _option: click.Parameter, given: bool) -> None:
    context.obj.asker.as_json = given


def _say_yes(context: click.Context, _option: click.Parameter, given: bool) -> None:
    context.obj.asker.says_yes |= bool(given)


def check_it_can_watch(sitting: Sitting) -> None:
    if sitting.asker.as_json:
        raise click.UsageError("--json prints one document, so it cannot go with --watch.")


def game(help: str = "A saved game's name or file. Default: the current game.") -> Callable[[F], F]:
    return single("--game", metavar="GAME", shell_complete=completion.saved_games, help=help)


def trump(help: str = "Spades, hearts, diamonds or clubs; s, h, d or c will do.") -> Callable[[F], F]:
    return single("--trump", metavar="SUIT", shell_complete=completion.suits, help=help)


def dealer(help: str = "Who dealt, if not the player whose turn it was.") -> Callable[[F], F]:
    return single("--dealer", metavar="WHO", shell_complete=completion.players, help=help)


partner = single(
    "--partner",
    metavar="WHO",
    shell_complete=completion.players,
    help="The partner called; none to play alone.",
)
as_json = click.option(
    "--json",
    is_flag=True,
    expose_value=False,
    callback=_print_json,
    help="Print the answer as JSON, for another program to read.",
)
yes = click.option(
    "-y",
    "--yes",
    is_flag=True,
    expose_value=False,
    callback=_say_yes,
    help="Take what was typed as it is, even if it looks like a mistake.",
)
period = together(
    single("--since", metavar="DATE", help='From this day on: 2026-01-31, "1 Dec", december, "this month".'),
    single("--until", metavar="DATE", help="Only up to this day, or the end of this month."),
)
sifting = together(single("--player", metavar="WHO", help="Only games that this player sat in."), period)
watch = click.option("--watch", is_flag=True, help="Keep it on the screen and up to date, until Ctrl-C.")
note = single("--note", metavar="TEXT", help="A remark to keep with it.")
auction = single("--auction", metavar="CALLS", help='Each call from the dealer\'s left: "250 260 pass p p".')
rules = click.option(
    "--rule",
    "rules",
    metavar="KEY=VALUE",
    multiple=True,
    shell_complete=completion.rule_keys,
    help="A house rule, such as pinochle=40,80. Repeatable.",
)
sheet = together(
    single(
        "--sheet",
        metavar="SHEET",
        shell_complete=completion.sheets,
        help="A sheet's name or file; see `scorepad sheets`.",
    ),
    rules,
)
setup = together(
    click.argument("names", metavar="[NAME]...", nargs=-1),
    dealer("Who deals first. Default: the first named."),
    single("--target", metavar="N", help="The score that wins; 0 for none."),
    sheet,
)
night = single(
    "--night",
    metavar="NIGHT",
    shell_complete=completion.saved_nights,
    help="A night's name or file. Default: the current one.",
)
night_and_json = together(night, as_json)
earlier_round = single("--round", "asked", metavar="N", help="An earlier round.")


to_change_a_game = together(game(), yes, as_json)
to_change_a_night = together(night, as_json, yes)
